/* Where components do not branch, a sum runs along them. The tail of an arc is what its component
 * weighs beyond it, in unary, and is taken as endless on a cycle. Clauses pass it through vertices
 * with two links, and bound it at a root with one. They hold in any graph, so a wrong guess that
 * there are no branches costs only time; and cuts see to what they leave open. */
#include "formula/areas/membership.h"
#include "formula/drawn/drawn.h"

enum {
    BRANCH = 3,
    MOST_ARCS = 8,
    SAMPLES = 4,
    LONGEST_TAIL = 40,
    MOST_KINDS_OF_TAILS = 4,
    NO_ARC = -1
};

typedef struct Tails {
    const Division *division;
    const Term *weights;
    VECTOR(int *) levels; /* for each total from 1, by arc: that the tail is at least so much */
} Tails;

static int first_arc(const Division *division, int vertex) {
    return (int)(arcs_from(division->term, vertex) - arcs_from(division->term, 0));
}

static int link_literal(Lowering *lowering, const Division *division, int vertex, const Arc *arc) {
    const int *literals = division->literals;
    return define_and(lowering,
                      LITERALS(literals[vertex], literals[arc->operand], literals[arc->vertex]));
}

static bool may_link(const Division *division, const Arc *arc) {
    return division->literals[arc->operand] != FALSE_LITERAL &&
           division->literals[arc->vertex] != FALSE_LITERAL;
}

/* Whether some rule plainly fails if the vertex has so many links, or it cannot have them. */
static bool refuses_links(Lowering *lowering, const Division *division, int vertex, int links) {
    SetExtent start = {{&vertex, 1, 1}, .undecided = vertex_count(division->term)};
    int count = 0;
    assume_extent(lowering, division->term, &start);
    assume_stated_sites(lowering);
    FOR_ARCS (arc, division->term, vertex)
        if (count < links && may_link(division, arc)) {
            assume_operand(lowering, division, (int)arc->operand, true);
            count++;
        }
    bool refuses = count < links || !may_meet(lowering, division->demands[vertex]);
    FOR_EACH (const Constraint, constraint, lowering->model->constraints)
        refuses = refuses || (!constraint->test->set &&
                              !evaluate_term(&lowering->drawn->evaluation, constraint->test).most);
    end_assumption(lowering);
    return refuses;
}

static bool has_no_sampled_fork(Lowering *lowering, const Division *division) {
    Ints forks = {0};
    for (int vertex = 0; vertex < vertex_count(division->term); vertex++) {
        int open = 0;
        FOR_ARCS (arc, division->term, vertex)
            open += may_link(division, arc);
        if (first_arc(division, vertex + 1) - first_arc(division, vertex) > MOST_ARCS)
            return false;
        if (open >= BRANCH && division->literals[vertex] != FALSE_LITERAL)
            PUSH(lowering->scope, forks, vertex);
    }
    for (int i = 0; i < SAMPLES && forks.count > 0; i++)
        if (!refuses_links(lowering, division, forks.items[i * forks.count / SAMPLES], BRANCH))
            return false;
    return true;
}

bool seems_unbranched(Lowering *lowering, Division *division) {
    if (!division->is_sampled)
        division->is_unbranched = has_no_sampled_fork(lowering, division);
    division->is_sampled = true;
    return division->is_unbranched;
}

/* That the vertex is a member, with no links but those of these arcs. */
static int has_just(Lowering *lowering, const Division *division, int vertex, int one, int other) {
    int literals[MOST_ARCS + 1] = {division->literals[vertex]}, count = 1;
    for (int arc = first_arc(division, vertex); arc < first_arc(division, vertex + 1); arc++)
        literals[count++] =
            (arc == one || arc == other ? 1 : -1) *
            link_literal(lowering, division, vertex, arcs_from(division->term, 0) + arc);
    return define_and(lowering, literals, count);
}

static int tail_reaches(const Tails *tails, int arc, long long total) {
    return total <= 0      ? TRUE_LITERAL
           : arc == NO_ARC ? FALSE_LITERAL
                           : tails->levels.items[total - 1][arc];
}

static int arc_back(const Division *division, int vertex, int arc) {
    int back = first_arc(division, (int)arcs_from(division->term, 0)[arc].vertex);
    while (arcs_from(division->term, 0)[back].vertex != vertex)
        back++;
    return back;
}

/* Ties the top level of the tail that comes in against one arc to that which leaves by another. */
static void pass_tail(Lowering *lowering, const Tails *tails, int vertex, int against, int onward) {
    const int passes = has_just(lowering, tails->division, vertex, against, onward),
              total = tails->levels.count;
    if (passes == FALSE_LITERAL)
        return;
    const int before = tail_reaches(tails, arc_back(tails->division, vertex, against), total);
    const Number *weight = lower_to_number(lowering, tails->weights->operands[vertex]);
    for (int i = 0; i < weight->count; i++) {
        const Alternative own = weight->alternatives[i];
        const int after = tail_reaches(tails, onward, total - own.value);
        require_clause(lowering, passes, LITERALS(-own.literal, -before, after));
        require_clause(lowering, passes, LITERALS(-own.literal, before, -after));
    }
}

static void add_level(Lowering *lowering, Tails *tails) {
    const Division *division = tails->division;
    const int count = vertex_count(division->term), below = tails->levels.count;
    int *level = NEW_ARRAY(lowering->scope, int, first_arc(division, count));
    PUSH(lowering->scope, tails->levels, level);
    for (int vertex = 0, index = 0; vertex < count; vertex++)
        FOR_ARCS (arc, division->term, vertex) {
            const int needed = below ? tail_reaches(tails, index, below)
                                     : link_literal(lowering, division, vertex, arc);
            level[index] = needed == FALSE_LITERAL ? FALSE_LITERAL : new_choice(lowering);
            require_clause(lowering, level[index++], &needed, 1);
        }
    for (int vertex = 0; vertex < count; vertex++) {
        const int first = first_arc(division, vertex), end = first_arc(division, vertex + 1);
        for (int against = first; against < end; against++)
            for (int onward = first; onward < end; onward++)
                pass_tail(lowering, tails, vertex, against, onward == against ? NO_ARC : onward);
    }
}

static Tails *tails_of(Lowering *lowering, Division *division, const Term *weights) {
    FOR_EACH (Tails *, known, division->tails)
        if ((*known)->weights == weights)
            return *known;
    /* Tails pay only where many roots share them. */
    if (!seems_unbranched(lowering, division) || division->tails.count == MOST_KINDS_OF_TAILS)
        return NULL;
    Tails *tails = NEW(lowering->scope, Tails);
    *tails = (Tails){.division = division, .weights = weights};
    PUSH(lowering->scope, division->tails, tails);
    return tails;
}

bool bound_tails(Lowering *lowering, SetSum sum, Range bounds, int guard) {
    const DrawnSet set = drawn_set_of(sum.set);
    Division *division = division_of(lowering, set.division);
    if (lowering->formula->presolve != PRESOLVE_FULL || lowering->keeps_premises ||
        assumed_extent(lowering) || division->cases || sum.weights->range.least < 0 ||
        sum.end != vertex_count(set.division) || bounds.most >= LONGEST_TAIL ||
        bounds.least > bounds.most)
        return false;
    Tails *tails = tails_of(lowering, division, sum.weights);
    const bool is_alone = set.asked == ASKED_OF_FEW;
    if (!tails || (is_alone && !refuses_links(lowering, division, set.root, 2)))
        return false;
    while (tails->levels.count <= bounds.most)
        add_level(lowering, tails);
    const Number *weight = lower_to_number(lowering, sum.weights->operands[set.root]);
    const int first = first_arc(division, set.root), end = first_arc(division, set.root + 1);
    for (int i = first; i <= end; i++) {
        const int arc = i < end ? i : NO_ARC,
                  is_end = has_just(lowering, division, set.root, arc, NO_ARC);
        for (int j = 0; j < weight->count; j++) {
            const Alternative own = weight->alternatives[j];
            const int enough = tail_reaches(tails, arc, bounds.least - own.value),
                      too_much = tail_reaches(tails, arc, bounds.most + 1 - own.value);
            require_clause(lowering, guard, LITERALS(-is_end, -own.literal, enough));
            require_clause(lowering, guard, LITERALS(-is_end, -own.literal, -too_much));
        }
    }
    return is_alone;
}
