/* The methods learn what a set can be by supposing an extent, and asking the operators' own
 * evaluation whether the rules could still hold. So they need not know how a test is spelt. */
#include "formula/drawn/drawn.h"

#include <stdlib.h>

static int entry_of(Lowering *lowering, const Term *term) {
    Drawn *drawn = lowering->drawn;
    const int entry = table_intern(&drawn->index, &(Word){(Word)term->id});
    if (entry == drawn->divisions.count) {
        PUSH(lowering->scope, drawn->divisions, NULL);
        PUSH(lowering->scope, drawn->listed, NULL);
    }
    return entry;
}

static Division *find_division(Lowering *lowering, const Term *term) {
    const int entry = entry_of(lowering, term), count = vertex_count(term);
    Division **known = &lowering->drawn->divisions.items[entry];
    if (!*known) {
        *known = NEW(lowering->scope, Division);
        **known = (Division){term, .demands = NEW_ARRAY(lowering->scope, Demands, count),
                             .members = NEW_ARRAY(lowering->scope, const int *, count)};
    }
    return *known;
}

ListedSet *listed_set_of(Lowering *lowering, const Term *term) {
    drawn_of(lowering);
    const int entry = entry_of(lowering, term);
    ListedSet **known = &lowering->drawn->listed.items[entry];
    return *known ? *known : (*known = NEW(lowering->scope, ListedSet));
}

static void note_demand(Lowering *lowering, const Requirement *demand) {
    const Term *set = demand->term->set;
    lowering->drawn->has_one_path |=
        demand->guard == TRUE_LITERAL && !demand->is_denied && joins_all_lines(demand->term);
    if (!set || set == &several_sets || demand->guard == FALSE_LITERAL)
        return;
    if (is_listed_set(set)) {
        ListedSet *listed = listed_set_of(lowering, set);
        if (demand->guard == TRUE_LITERAL)
            PUSH(lowering->scope, listed->demands, demand);
        return;
    }
    const DrawnSet drawn = drawn_set_of(set);
    Division *division = find_division(lowering, drawn.division);
    if (demand->guard == TRUE_LITERAL ||
        demand->guard == lower_condition(lowering, drawn.division->operands[drawn.root]))
        PUSH(lowering->scope, division->demands[drawn.root], demand);
}

static int *decided_grid(Lowering *lowering) {
    const Model *model = lowering->model;
    int *grid = new_filled_ints(lowering->scope, model->site_count, UNDECIDED);
    for (int site = 0; site < model->site_count; site++) {
        for (int symbol = 0; symbol < site_symbol_count(&model->geometry, site); symbol++)
            if (site_literal(lowering->formula, site, symbol) == TRUE_LITERAL)
                grid[site] = symbol;
        grid[site] = site_given(model, site) == HOLE ? HOLE : grid[site];
    }
    return grid;
}

/* A reader of premises may draw on no rule but the one in hand, so it has no demands. */
Drawn *drawn_of(Lowering *lowering) {
    if (lowering->drawn)
        return lowering->drawn;
    Drawn *drawn = lowering->drawn = NEW(lowering->scope, Drawn);
    *drawn = (Drawn){.index = table_new(lowering->scope, 1, 0),
                     .prepared = table_new(lowering->scope, 1, 0),
                     .ladder_index = table_new(lowering->scope, 2, 0),
                     .grid = decided_grid(lowering)};
    for (int i = 0; i < lowering->deferred.count && !lowering->keeps_premises; i++)
        note_demand(lowering, &lowering->deferred.items[i]);
    return drawn;
}

static bool has_areas_of(const Lowering *lowering, const Division *division, int symbol) {
    const Model *model = lowering->model;
    if (vertex_count(division->term) != model->cell_count)
        return false;
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (site_given(model, cell) == HOLE)
            continue;
        int sides = 0, arcs = 0;
        for (int side = 0; side < DIRECTIONS; side++) {
            const int other = cell_beside(&model->geometry, cell, side);
            sides += other != NO_SITE && site_given(model, other) != HOLE;
            FOR_ARCS (arc, division->term, cell)
                arcs += arc->vertex == other && division->literals[arc->operand] == TRUE_LITERAL;
        }
        if (division->literals[cell] != site_literal(lowering->formula, cell, symbol) ||
            arcs != sides ||
            arcs_from(division->term, cell + 1) - arcs_from(division->term, cell) != sides)
            return false;
    }
    return true;
}

Division *division_of(Lowering *lowering, const Term *term) {
    drawn_of(lowering);
    Division *division = find_division(lowering, term);
    if (!division->literals) {
        int *literals = NEW_ARRAY(lowering->scope, int, term->operand_count);
        for (int i = 0; i < term->operand_count; i++)
            literals[i] = lower_condition(lowering, term->operands[i]);
        division->literals = literals;
        for (int symbol = 0; symbol < lowering->model->symbols.count; symbol++)
            division->is_of_one_symbol |= has_areas_of(lowering, division, symbol);
    }
    return division;
}

Demands demands_at(Lowering *lowering, const Term *division, int root) {
    return division_of(lowering, division)->demands[root];
}

void assume_extent(Lowering *lowering, const Term *term, SetExtent *extent) {
    Drawn *drawn = drawn_of(lowering);
    Evaluation *evaluation = &drawn->evaluation;
    if (evaluation->term_count < terms_count(lowering->model->terms)) {
        *evaluation = evaluation_new(lowering->scope, lowering->model, drawn->grid);
        evaluation->learnt = &drawn->learnt;
        RESERVE(lowering->scope, drawn->learnt, evaluation->term_count);
    }
    evaluation->assumed = term;
    evaluation->assumed_extent = extent;
}

static void assume_literal(Lowering *lowering, int literal) {
    Drawn *drawn = lowering->drawn;
    if (is_constant(literal) || abs(literal) >= lowering->formula->first_selector)
        return;
    const SiteSymbol meaning = variable_meaning(lowering->formula, abs(literal));
    if (literal > 0 || site_symbol_count(&lowering->model->geometry, meaning.site) == 2) {
        drawn->grid[meaning.site] = literal > 0 ? meaning.symbol : !meaning.symbol;
        PUSH(lowering->scope, drawn->filled_sites, meaning.site);
    }
}

void assume_stated_sites(Lowering *lowering) {
    FOR_EACH (const Requirement, stated, lowering->deferred)
        if (stated->guard == TRUE_LITERAL && is_plain(stated->term))
            assume_literal(lowering,
                           (stated->is_denied ? -1 : 1) * lower_condition(lowering, stated->term));
}

void assume_operand(Lowering *lowering, const Division *division, int operand, bool holds) {
    Drawn *drawn = lowering->drawn;
    const int id = division->term->operands[operand]->id, literal = division->literals[operand];
    if (is_constant(literal) || drawn->evaluation.is_known[id])
        return;
    drawn->evaluation.is_known[id] = true;
    drawn->evaluation.ranges[id] = (Range){holds, holds};
    drawn->learnt.items[drawn->learnt.count++] = id;
    assume_literal(lowering, holds ? literal : -literal);
}

void end_assumption(Lowering *lowering) {
    Drawn *drawn = lowering->drawn;
    Evaluation *evaluation = &drawn->evaluation;
    FOR_EACH (const int, id, drawn->learnt)
        evaluation->is_known[*id] = false;
    FOR_EACH (const int, site, drawn->filled_sites)
        drawn->grid[*site] = UNDECIDED;
    FOR_EACH (const int, id, drawn->lowered)
        forget_term(lowering, *id);
    drawn->learnt.count = drawn->filled_sites.count = drawn->lowered.count = 0;
    if (evaluation->memory)
        scope_close(evaluation->memory);
    evaluation->memory = NULL;
    evaluation->assumed = NULL;
    evaluation->assumed_extent = NULL;
}

static bool may_hold(Lowering *lowering, const Requirement *demand) {
    const Range value = evaluate_term(&lowering->drawn->evaluation, demand->term);
    return demand->is_denied ? !value.least : value.most;
}

bool may_meet(Lowering *lowering, Demands demands) {
    FOR_EACH (const Requirement *, demand, demands)
        if (!may_hold(lowering, *demand))
            return false;
    return true;
}

bool may_be_component(Lowering *lowering, const Division *division, Ints cells) {
    const Constraint *constraints = lowering->model->constraints.items;
    for (int i = 1; i < cells.count; i++)
        FOR_EACH (const Requirement *, demand, division->demands[cells.items[i]])
            if (constraints[(*demand)->constraint].group->kind != GROUP_DRAWN &&
                !may_hold(lowering, *demand))
                return false;
    return may_meet(lowering, division->demands[cells.items[0]]);
}
