/* On a part-filled grid a drawn set has what decided links join to its root. If an undecided one
 * leads out, it may have any other cell too. */
#include "formula/drawn/sets.h"

enum { MOST_SCANNED = 16 };

static const Operator drawn_set, listed_set, part;

bool is_drawn_set(const Term *term) {
    return term->op == &drawn_set;
}

bool is_listed_set(const Term *term) {
    return term->op == &listed_set;
}

bool is_part(const Term *term) {
    return term->op == &part;
}

DrawnSet drawn_set_of(const Term *term) {
    return (DrawnSet){term->operands[0], (int)term->constants[0], term->constants[1],
                      (Asked)term->constants[2]};
}

static void take_cell(Scope *scope, SetExtent *extent, int cell, Range belongs) {
    if (belongs.least)
        PUSH(scope, extent->cells, cell);
    else
        extent->undecided += belongs.most != 0;
}

bool extent_has(Evaluation *evaluation, SetExtent *extent, int cell) {
    if (!extent->has && extent->cells.count > MOST_SCANNED) {
        /* A division has at most two vertices for each cell. */
        extent->has =
            NEW_ARRAY(evaluation_memory(evaluation), bool, 2 * evaluation->model->cell_count);
        FOR_EACH (const int, member, extent->cells)
            extent->has[*member] = true;
    }
    if (extent->has)
        return extent->has[cell];
    FOR_EACH (const int, member, extent->cells)
        if (*member == cell)
            return true;
    return false;
}

static void spread(Evaluation *evaluation, const Term *division, int from, SetExtent *extent) {
    FOR_ARCS (arc, division, from) {
        const Range link = evaluate_term(evaluation, division->operands[arc->operand]);
        const Range member =
            link.most ? evaluate_term(evaluation, division->operands[arc->vertex]) : link;
        if (!member.most || extent_has(evaluation, extent, (int)arc->vertex))
            continue;
        if (!link.least || !member.least) {
            extent->undecided = vertex_count(division);
            continue;
        }
        PUSH(evaluation->memory, extent->cells, (int)arc->vertex);
        if (extent->has)
            extent->has[arc->vertex] = true;
    }
}

static SetExtent *flood(Evaluation *evaluation, DrawnSet set) {
    Scope *scope = evaluation_memory(evaluation);
    const Range member = evaluate_term(evaluation, set.division->operands[set.root]);
    SetExtent *extent = NEW(scope, SetExtent);
    take_cell(scope, extent, set.root, member);
    if (extent->undecided || !evaluation->grid)
        extent->undecided = vertex_count(set.division);
    if (evaluation->grid && !member.least && set.reaches_out)
        spread(evaluation, set.division, set.root, extent);
    for (int i = 0; evaluation->grid && i < extent->cells.count; i++)
        spread(evaluation, set.division, extent->cells.items[i], extent);
    return extent;
}

/* All the cells of a component share its extent, which is kept in the division's own. */
static SetExtent *find_component(Evaluation *evaluation, DrawnSet set) {
    SetExtent ***components = (SetExtent ***)(void *)&evaluation->extents[set.division->id];
    if (!*components) {
        *components = NEW_ARRAY(evaluation->memory, SetExtent *, vertex_count(set.division));
        note_learnt(evaluation, set.division);
    }
    if ((*components)[set.root])
        return (*components)[set.root];
    SetExtent *extent = flood(evaluation, set);
    if (extent->cells.count > 0 && extent->cells.items[0] == set.root)
        FOR_EACH (const int, vertex, extent->cells)
            (*components)[*vertex] = extent;
    return extent;
}

static SetExtent *find_extent(Evaluation *evaluation, const Term *set) {
    if (is_drawn_set(set))
        return evaluation->extents ? find_component(evaluation, drawn_set_of(set))
                                   : flood(evaluation, drawn_set_of(set));
    Scope *scope = evaluation_memory(evaluation);
    SetExtent *extent = NEW(scope, SetExtent);
    if (is_listed_set(set)) {
        for (int i = 0; i < set->operand_count; i++)
            take_cell(scope, extent, (int)set->constants[i],
                      evaluate_term(evaluation, set->operands[i]));
        return extent;
    }
    const SetExtent *whole = extent_of(evaluation, set->operands[0]);
    extent->undecided = whole->undecided;
    FOR_EACH (const int, cell, whole->cells)
        take_cell(scope, extent, *cell,
                  evaluate_term(evaluation, set->operands[1]->operands[*cell]));
    return extent;
}

SetExtent *extent_of(Evaluation *evaluation, const Term *set) {
    if (set == evaluation->assumed ||
        (is_drawn_set(set) && set->operands[0] == evaluation->assumed &&
         extent_has(evaluation, evaluation->assumed_extent, drawn_set_of(set).root)))
        return evaluation->assumed_extent;
    if (!evaluation->grid || evaluation->assumed)
        return find_extent(evaluation, set);
    if (!evaluation->extents)
        evaluation->extents =
            NEW_ARRAY(evaluation_memory(evaluation), SetExtent *, evaluation->term_count);
    if (!evaluation->extents[set->id]) {
        evaluation->extents[set->id] = find_extent(evaluation, set);
        note_learnt(evaluation, set);
    }
    return evaluation->extents[set->id];
}

/* A set has no value, and must not be taken for a constant or a condition. */
static Range evaluate(Evaluation *evaluation, const Term *term) {
    (void)term;
    return (Range){0, evaluation->model->cell_count + 1};
}

void add_boundary_reasons(Reasons *reasons, const Term *set) {
    const DrawnSet drawn = drawn_set_of(set);
    const Term *const *conditions = drawn.division->operands;
    SetExtent *extent = extent_of(reasons->evaluation, set);
    const bool is_outside = !evaluate_term(reasons->evaluation, conditions[drawn.root]).least;
    if (is_outside)
        add_reasons_for(reasons, conditions[drawn.root]);
    for (int i = -(is_outside && drawn.reaches_out); i < extent->cells.count; i++)
        FOR_ARCS (arc, drawn.division, i < 0 ? drawn.root : extent->cells.items[i])
            if (!extent_has(reasons->evaluation, extent, (int)arc->vertex)) {
                const bool is_linked =
                    evaluate_term(reasons->evaluation, conditions[arc->operand]).least;
                add_reasons_for(reasons, conditions[is_linked ? arc->vertex : arc->operand]);
            }
}

static void add_drawn_reasons(Reasons *reasons, const Term *term, Range missed) {
    (void)missed;
    const DrawnSet set = drawn_set_of(term);
    SetExtent *extent = extent_of(reasons->evaluation, term);
    add_boundary_reasons(reasons, term);
    FOR_EACH (const int, vertex, extent->cells) {
        add_reasons_for(reasons, set.division->operands[*vertex]);
        FOR_ARCS (arc, set.division, *vertex) {
            const Term *link = set.division->operands[arc->operand];
            if ((arc->vertex == set.root ||
                 extent_has(reasons->evaluation, extent, (int)arc->vertex)) &&
                evaluate_term(reasons->evaluation, link).least)
                add_reasons_for(reasons, link);
        }
    }
}

static void add_part_reasons(Reasons *reasons, const Term *term, Range missed) {
    (void)missed;
    add_reasons_for(reasons, term->operands[0]);
    const Ints cells = extent_of(reasons->evaluation, term->operands[0])->cells;
    FOR_EACH (const int, cell, cells)
        add_reasons_for(reasons, term->operands[1]->operands[*cell]);
}

static const Term *image_of_drawn(const Mover *mover, const Term *term, const Term **operands) {
    DrawnSet set = drawn_set_of(term);
    set.division = operands[0];
    set.root = mover->motion->images[set.root];
    return term_drawn_set(mover->terms, set);
}

static const Term *image_of_listed(const Mover *mover, const Term *term, const Term **operands) {
    int *cells = NEW_ARRAY(mover->scope, int, term->operand_count);
    for (int i = 0; i < term->operand_count; i++)
        cells[i] = mover->motion->images[term->constants[i]];
    return term_listed_set(mover->terms, cells, operands, term->operand_count);
}

static const Operator drawn_set = {.name = "drawn set",
                                   .evaluate = evaluate,
                                   .image = image_of_drawn,
                                   .add_reasons = add_drawn_reasons,
                                   .is_set = true};
static const Operator listed_set = {
    .name = "listed set", .evaluate = evaluate, .image = image_of_listed, .is_set = true};
static const Operator part = {
    .name = "part", .evaluate = evaluate, .image = image_in_place, .add_reasons = add_part_reasons};

const Term *term_drawn_set(Terms *terms, DrawnSet set) {
    const bool reaches_out = set.reaches_out && !set.division->operands[set.root]->range.least;
    return term_make(terms, (Term){.op = &drawn_set,
                                   1,
                                   3,
                                   &set.division,
                                   (const long long[]){set.root, reaches_out, set.asked}});
}

const Term *term_listed_set(Terms *terms, const int *cells, const Term *const *conditions,
                            int count) {
    Scope *scope = scope_open(terms_scope(terms));
    Ints order = {0};
    for (int i = 0; i < count; i++)
        if (conditions[i]->range.most)
            PUSH(scope, order, i);
    long long *constants = NEW_ARRAY(scope, long long, order.count);
    const Term **operands = NEW_ARRAY(scope, const Term *, order.count);
    for (int i = 0; i < order.count; i++) {
        int place = i;
        for (; place > 0 && constants[place - 1] > cells[order.items[i]]; place--) {
            constants[place] = constants[place - 1];
            operands[place] = operands[place - 1];
        }
        constants[place] = cells[order.items[i]];
        operands[place] = conditions[order.items[i]];
    }
    const Term *term =
        term_make(terms, (Term){.op = &listed_set, order.count, order.count, operands, constants});
    scope_close(scope);
    return term;
}

const Term *term_part(Terms *terms, const Term *set, const Term *passes) {
    if (is_fixed(passes))
        return term_listed_set(terms, NULL, NULL, 0);
    return term_make(
        terms, (Term){.op = &part, .operand_count = 2, .operands = (const Term *[]){set, passes}});
}

SetSum set_sum_of(const Term *term) {
    return (SetSum){term->operands[0], term->operands[1], (int)term->constants[0],
                    term->constants[1]};
}
