/* From the tests that a census has judged, to tracks. */
#include "count/tracks/census.h"

#include "formula/graph/connection.h"

static const Graph *graph_of(const Census *census, Subject *subject) {
    Lowering *lowering = census->lowering;
    const Model *model = census->model;
    const Division *division = subject->division ? division_of(lowering, subject->division) : NULL;
    subject->members = NEW_ARRAY(census->scope, int, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        subject->members[cell] = division ? division->literals[cell]
                                          : site_literal(lowering->formula, cell, subject->symbol);
    const Graph *pieces = division ? graph_of_pieces(lowering->formula, division) : NULL;
    if (pieces)
        return pieces;
    Graph *graph = NEW(census->scope, Graph);
    *graph = (Graph){model->cell_count, .vertices = subject->members};
    for (int cell = 0; cell < model->cell_count && division; cell++)
        FOR_ARCS (arc, division->term, cell)
            if (arc->vertex > cell)
                link_cells(lowering, graph, (Pair){cell, (int)arc->vertex},
                           division->literals[arc->operand]);
    for (int cell = 0; cell < model->cell_count && !division; cell++)
        for (int side = 0; side < DIRECTIONS; side++) {
            const int other = cell_beside(&model->geometry, cell, side);
            if (other > cell)
                link_cells(lowering, graph, (Pair){cell, other}, TRUE_LITERAL);
        }
    return graph;
}

/* A vertex has one trait for each literal. */
typedef struct {
    Track track;
    VECTOR(Stock) stocks; /* of each */
    Table places;
} Draft;

static void add_trait(const Census *census, Subject *subject, Draft *draft, Pair when,
                      Stock stock) {
    const int literal =
        define_and(census->lowering, LITERALS(subject->members[when.first], when.second));
    if (literal == FALSE_LITERAL || (stock.point == 0 && stock.verdict == ALL_POINTS))
        return;
    const int place = table_intern(&draft->places, (const Word[]){(Word)when.first, (Word)literal});
    if (place == draft->stocks.count) {
        PUSH(census->scope, draft->track.traits, (Trait){when.first, .literal = literal});
        PUSH(census->scope, draft->stocks, (Stock){0, ALL_POINTS});
    }
    draft->stocks.items[place] = joint_stock(&subject->space, draft->stocks.items[place], stock);
}

static Draft draft_track(const Census *census, Subject *subject) {
    const Graph *graph = graph_of(census, subject);
    Draft draft = {{graph, .has_borders = !graph->vertices},
                   .places = table_new(census->scope, 2, 0)};
    FOR_EACH (const Test, test, subject->tests)
        for (int symbol = 0; symbol < count_cases(census, test) && !test->total; symbol++) {
            const int holds = test->sites.count > 0 ? site_literal(census->lowering->formula,
                                                                   test->sites.items[0], symbol)
                                                    : TRUE_LITERAL;
            add_trait(census, subject, &draft, (Pair){test->root, holds},
                      (Stock){0, test->verdicts[symbol]});
        }
    for (int sum = 0; sum < subject->weights.count; sum++)
        for (int cell = 0; cell < graph->vertex_count; cell++) {
            const Number *weight =
                lower_to_number(census->lowering, subject->weights.items[sum]->operands[cell]);
            for (int i = 0; i < weight->count; i++)
                add_trait(census, subject, &draft, (Pair){cell, weight->alternatives[i].literal},
                          (Stock){point_along(&subject->space, sum, weight->alternatives[i].value),
                                  ALL_POINTS});
        }
    return draft;
}

static void wait_for(const Census *census, const Subject *subject, Ints *literals, int cell) {
    PUSH(census->scope, *literals, site_variable_literal(census->lowering->formula, cell, 0));
    PUSH(census->scope, *literals, subject->members[cell]);
}

static const int *add_closers(const Census *census, const Subject *subject, const Track *track) {
    Scope *scope = census->scope;
    Formula *formula = census->lowering->formula;
    const int count = track->graph->vertex_count;
    Ints *awaited = NEW_ARRAY(scope, Ints, count);
    FOR_EACH (const GraphEdge, edge, track->graph->edges)
        for (int end = 0; end < 2; end++) {
            Ints *own = &awaited[end ? edge->to : edge->from];
            wait_for(census, subject, own, end ? edge->from : edge->to);
            PUSH(scope, *own,
                 edge->site == NO_SITE ? edge->literal
                                       : site_variable_literal(formula, edge->site, 0));
        }
    FOR_EACH (const Trait, trait, track->traits)
        PUSH(scope, awaited[trait->vertex], trait->literal);
    int *closers = new_filled_ints(scope, count, FALSE_LITERAL);
    for (int cell = 0; cell < count; cell++) {
        if (subject->members[cell] == FALSE_LITERAL)
            continue;
        wait_for(census, subject, &awaited[cell], cell);
        closers[cell] = new_choice(census->lowering);
        formula->primitives.items[formula->primitives.count - 1].clause = awaited[cell];
    }
    return closers;
}

/* `counted` is a verdict, or NO_VERDICT. */
static bool add_track(const Census *census, Subject *subject, const Draft *draft, int counted) {
    Track track = draft->track;
    int *summaries = NEW_ARRAY(census->scope, int, track.traits.count);
    track.summaries = summaries_new(&subject->space, draft->stocks.items, draft->stocks.count,
                                    counted == NO_VERDICT ? ALL_POINTS : counted, summaries);
    if (!track.summaries)
        return false;
    track.traits.items = COPY_ARRAY(census->scope, track.traits.items, track.traits.count);
    for (int i = 0; i < track.traits.count; i++)
        track.traits.items[i].summary = summaries[i];
    track.closers = counted == NO_VERDICT ? NULL : add_closers(census, subject, &track);
    PUSH(census->scope, census->tracks->list, track);
    return true;
}

static void add_literal(const Census *census, Linear *sum, long long weight, int literal) {
    linear_add(census->lowering, sum, weight, number_of_literal(census->lowering, literal));
}

/* Puts the track's closers in place of the tests like `first`, if every root has one. The first
 * cell has none if all components count: whether it is a member stands in the sum instead. */
static bool replace_tests(const Census *census, Subject *subject, const Test *first, Linear *sum,
                          const int *closers) {
    const Test like = *first;
    int *found = NEW_ARRAY(census->scope, int, census->model->cell_count);
    FOR_EACH (Test, test, subject->tests)
        if (test->total == like.total && test->weight == like.weight &&
            test->verdicts[0] == like.verdicts[0] && !found[test->root]++)
            test->weight = 0;
    for (int cell = 0; cell < census->model->cell_count; cell++) {
        add_literal(census, sum, like.weight, closers[cell]);
        if (found[cell] || subject->members[cell] == FALSE_LITERAL)
            continue;
        if (cell > 0 || like.verdicts[0] != ALL_POINTS)
            return false;
        add_literal(census, sum, -like.weight, subject->members[cell]);
    }
    return true;
}

/* A track for each way of counting; or one that only tests, if it has anything to test. */
static bool add_tracks(Census *census, Subject *subject, Linear *totals) {
    bool has_work = false;
    FOR_EACH (const Test, test, subject->tests)
        for (int i = 0; i < count_cases(census, test); i++)
            has_work |= test->total || test->verdicts[i] != ALL_POINTS;
    if (!has_work)
        return true;
    const Draft draft = draft_track(census, subject);
    const int first = census->tracks->list.count;
    Table counted = table_new(census->scope, 1, 0);
    FOR_EACH (const Test, test, subject->tests) {
        if (test->weight == 0)
            continue;
        const int index = first + table_intern(&counted, &(Word){(Word)test->verdicts[0]});
        if ((index == census->tracks->list.count &&
             !add_track(census, subject, &draft, test->verdicts[0])) ||
            !replace_tests(census, subject, test,
                           &totals[index_among(census->scope, &census->totals, test->total)],
                           census->tracks->list.items[index].closers))
            return false;
    }
    return counted.count > 0 || add_track(census, subject, &draft, NO_VERDICT);
}

static void finish_total(const Census *census, const Term *total, Linear *sum) {
    sum->constant += total->constants[total->operand_count];
    for (int i = 0; i < total->operand_count; i++) {
        if (census->kinds[total->operands[i]->id] == IS_COUNTED)
            continue;
        const Linear *part = lower_linear(census->lowering, total->operands[i]);
        sum->constant += total->constants[i] * part->constant;
        FOR_EACH (const Addend, addend, part->addends)
            linear_add(census->lowering, sum, total->constants[i] * addend->coefficient,
                       addend->number);
    }
    set_linear(census->lowering, total, sum);
}

static void note_few_pieces(const Census *census, const Term *test) {
    if (!is_within(test) || census->tracks->list.count != 1 || census->totals.count != 1 ||
        test->operands[0] != census->totals.items[0])
        return;
    Track *track = census->tracks->list.items;
    const Linear *sum = lower_linear(census->lowering, test->operands[0]);
    bool is_few =
        track->has_borders && track->closers && bounds_of_within(test).most - sum->constant <= 2;
    FOR_EACH (const Addend, addend, sum->addends)
        is_few &= addend->coefficient * addend->number->alternatives[0].value >= 0 &&
                  addend->coefficient > 0;
    for (int i = 0; i < track->summaries->count; i++)
        is_few &= track->summaries->is_counted[i];
    track->has_two_at_most |= is_few;
}

bool lower_census(Census *census, Model *rest, Constraints counting) {
    Linear *totals = NEW_ARRAY(census->scope, Linear, census->totals.count);
    census->lowering->constraint = NO_CONSTRAINT;
    FOR_EACH (Subject, subject, census->subjects)
        if (!add_tracks(census, subject, totals))
            return false;
    for (int i = census->totals.count - 1; i >= 0; i--)
        finish_total(census, census->totals.items[i], &totals[i]);
    FOR_EACH (const Constraint, constraint, counting) {
        census->lowering->constraint = rest->constraints.count;
        PUSH(census->scope, rest->constraints, *constraint);
        lower_requirement(census->lowering, constraint->test, TRUE_LITERAL);
        note_few_pieces(census, constraint->test);
    }
    return true;
}
