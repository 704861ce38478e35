/* Whether a drawn set has a cell, what its cells weigh, and which set it is. */
#include "formula/drawn/drawn.h"
#include "formula/operators/summands.h"

enum { NO_PARENT = -1 };

static const Operator in_set, identity;

bool is_identity(const Term *term) {
    return term->op == &identity;
}

static Range evaluate_in_set(Evaluation *evaluation, const Term *term) {
    const DrawnSet set = drawn_set_of(term->operands[0]);
    const int cell = (int)term->constants[0];
    const bool may_belong = evaluate_term(evaluation, set.division->operands[cell]).most;
    if (!evaluation->grid || !may_belong)
        return (Range){0, may_belong};
    SetExtent *extent = extent_of(evaluation, term->operands[0]);
    const bool has = extent_has(evaluation, extent, cell);
    return (Range){has,
                   has || (extent->undecided && (!extent->may_have || extent->may_have[cell]))};
}

/* The weights' own range holds the sum over any cells, so it is what further cells could bring. */
static Range add_up(Evaluation *evaluation, SetSum sum, Ints cells, bool may_grow) {
    Range total = may_grow ? sum.weights->range : (Range){0, 0};
    FOR_EACH (const int, cell, cells) {
        const Term *term = sum.weights->operands[*cell];
        const Range weight = *cell < sum.end ? evaluate_term(evaluation, term) : (Range){0, 0};
        total.least += weight.least - (may_grow && term->range.least < 0 ? term->range.least : 0);
        total.most += weight.most - (may_grow && term->range.most > 0 ? term->range.most : 0);
    }
    return total;
}

static Range add_up_within(Evaluation *evaluation, SetSum sum, SetExtent *extent) {
    Range total = add_up(evaluation, sum, extent->cells, false);
    for (int cell = 0; cell < sum.end; cell++)
        if (extent->may_have[cell] && !extent_has(evaluation, extent, cell)) {
            const Range weight = sum.weights->operands[cell]->range;
            total.least += weight.least < 0 ? weight.least : 0;
            total.most += weight.most > 0 ? weight.most : 0;
        }
    return total;
}

static Range capped(Range range, long long cap) {
    return (Range){range.least < cap ? range.least : cap, range.most < cap ? range.most : cap};
}

static Range evaluate_sum(Evaluation *evaluation, const Term *term) {
    const SetSum sum = set_sum_of(term);
    if (range_magnitude(sum.weights->range) >= MOST_MAGNITUDE)
        return (Range){-LLONG_MAX, LLONG_MAX};
    if (!evaluation->grid) {
        DrawnSet set = drawn_set_of(sum.set);
        const int certain = (int)set.division->operands[set.root]->range.least;
        return capped(add_up(evaluation, sum, (Ints){&set.root, certain, 1}, true), sum.cap);
    }
    SetExtent *extent = extent_of(evaluation, sum.set);
    if (extent->may_have)
        return capped(add_up_within(evaluation, sum, extent), sum.cap);
    if (evaluation->assumed || sum.end < evaluation->model->cell_count)
        return capped(add_up(evaluation, sum, extent->cells, extent->undecided), sum.cap);
    if (extent->summed != sum.weights) {
        const Range total = add_up(evaluation, sum, extent->cells, extent->undecided);
        extent->sum = total;
        extent->summed = sum.weights;
    }
    return capped(extent->sum, sum.cap);
}

static Range evaluate_identity(Evaluation *evaluation, const Term *term) {
    const int last = evaluation->model->cell_count;
    if (!evaluation->grid)
        return (Range){0, last + 1};
    const SetExtent *extent = extent_of(evaluation, term->operands[0]);
    int first = last;
    FOR_EACH (const int, cell, extent->cells)
        first = min_int(first, *cell);
    return (Range){extent->undecided ? 0 : first, first};
}

/* A tree that grows from the root until it has enough, of which only the ways to cells that count
 * are reasons. A null `sum` asks for the way to one cell. */
static void add_tree_reasons(Reasons *reasons, DrawnSet set, const SetSum *sum, long long wanted) {
    Evaluation *evaluation = reasons->evaluation;
    const Term *const *conditions = set.division->operands;
    Scope *scope = scope_open(evaluation->scope);
    Table seen = table_new(scope, 1, 0);
    VECTOR(Arc) parents = {0};
    table_intern(&seen, &(Word){(Word)set.root});
    PUSH(scope, parents, (Arc){NO_PARENT, set.root});
    for (int next = 0; wanted > 0 && next < parents.count; next++) {
        const int vertex = (int)*table_key(&seen, (size_t)next);
        const bool belongs = evaluate_term(evaluation, conditions[vertex]).least;
        const long long weight =
            !sum ? vertex + 1 == wanted
            : belongs && vertex < sum->end
                ? evaluate_term(evaluation, sum->weights->operands[vertex]).least
                : 0;
        wanted = sum ? wanted - weight : weight ? 0 : wanted;
        if (weight && sum)
            add_reasons_for(reasons, sum->weights->operands[vertex]);
        for (int at = next; weight && at != NO_PARENT; at = (int)parents.items[at].vertex) {
            if (at > 0 || at == next || !set.reaches_out)
                add_reasons_for(reasons, conditions[*table_key(&seen, (size_t)at)]);
            if (at > 0)
                add_reasons_for(reasons, conditions[parents.items[at].operand]);
        }
        FOR_ARCS (arc, set.division, vertex)
            if (evaluate_term(evaluation, conditions[arc->operand]).least &&
                evaluate_term(evaluation, conditions[arc->vertex]).least &&
                table_intern(&seen, &(Word){(Word)arc->vertex}) == parents.count)
                PUSH(scope, parents, (Arc){next, arc->operand});
    }
    scope_close(scope);
}

static void add_membership_reasons(Reasons *reasons, const Term *term, Range missed) {
    (void)missed;
    if (evaluate_term(reasons->evaluation, term).least)
        add_tree_reasons(reasons, drawn_set_of(term->operands[0]), NULL, term->constants[0] + 1);
    else
        add_boundary_reasons(reasons, term->operands[0]);
}

/* Where no weight is negative, a set with too much has a joined part that already does, and one
 * with too little has that whatever happens inside its boundary. */
static void add_sum_reasons(Reasons *reasons, const Term *term, Range missed) {
    const SetSum sum = set_sum_of(term);
    const long long value = evaluate_term(reasons->evaluation, term).least;
    const bool only_grows = sum.weights->range.least == 0 && missed.least <= missed.most;
    if (only_grows && value > missed.most) {
        add_tree_reasons(reasons, drawn_set_of(sum.set), &sum, missed.most + 1);
        return;
    }
    (only_grows ? add_boundary_reasons : add_reasons_for)(reasons, sum.set);
    const Ints cells = extent_of(reasons->evaluation, sum.set)->cells;
    FOR_EACH (const int, cell, cells) {
        const Term *weight = sum.weights->operands[*cell];
        if (*cell < sum.end &&
            (!only_grows || evaluate_term(reasons->evaluation, weight).most < weight->range.most))
            add_reasons_for(reasons, weight);
    }
}

static int lower_in_set(Lowering *lowering, const Term *term) {
    return define_in_set(lowering, term, (int)term->constants[0]);
}

static const Term *image_of_membership(const Mover *mover, const Term *term,
                                       const Term **operands) {
    return term_in_set(mover->terms, operands[0], mover->motion->images[term->constants[0]]);
}

/* Reading order does not turn with the grid. */
static const Term *image_of_sum(const Mover *mover, const Term *term, const Term **operands) {
    return set_sum_of(term).end < terms_model(mover->terms)->cell_count
               ? NULL
               : image_in_place(mover, term, operands);
}

static const Operator in_set = {.name = "in set",
                                .evaluate = evaluate_in_set,
                                .image = image_of_membership,
                                .lower_condition = lower_in_set,
                                .add_reasons = add_membership_reasons};
const Operator set_sum_operator = {.name = "set sum",
                                   .evaluate = evaluate_sum,
                                   .image = image_of_sum,
                                   .lower_number = lower_set_sum,
                                   .lower_within = define_set_sum_within,
                                   .require_within = require_set_sum_within,
                                   .add_reasons = add_sum_reasons};
static const Operator identity = {
    .name = "identity", .evaluate = evaluate_identity, .is_opaque = true};

const Term *term_in_set(Terms *terms, const Term *set, int cell) {
    const DrawnSet drawn = drawn_set_of(set);
    const Term *const *conditions = drawn.division->operands;
    if (cell == drawn.root)
        return conditions[cell];
    FOR_ARCS (arc, drawn.division, drawn.root)
        if (arc->vertex == cell && is_tight(drawn.division) && !drawn.reaches_out)
            return term_and(terms,
                            (const Term *[]){conditions[drawn.root], conditions[arc->operand],
                                             conditions[cell]},
                            3);
    return term_make(terms, (Term){.op = &in_set, 1, 1, &set, &(long long){cell}});
}

const Term *term_set_sum(Terms *terms, SetSum sum) {
    if (is_fixed(sum.weights) || sum.end == 0)
        return term_constant(terms, 0);
    return term_make(terms, (Term){.op = &set_sum_operator,
                                   2,
                                   2,
                                   (const Term *[]){sum.set, sum.weights},
                                   (const long long[]){sum.end, sum.cap}});
}

const Term *term_identity(Terms *terms, const Term *set) {
    return term_make(terms, (Term){.op = &identity, .operand_count = 1, .operands = &set});
}
