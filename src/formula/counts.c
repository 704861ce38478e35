#include "formula/counts.h"

#include <stdlib.h>

void take_amount(Lowering *lowering, const Amount *amount) {
    PUSH(lowering->scope, lowering->amounts, (StatedAmount){*amount, lowering->constraint});
}

static bool is_of_cell(const Formula *formula, int literal) {
    return abs(literal) < formula->first_edge;
}

/* A tally's condition is that a cell holds a symbol, not that it lacks one. */
static bool set_condition(const Formula *formula, int guard, Amount *amount) {
    if (guard == TRUE_LITERAL)
        return true;
    if (!is_of_cell(formula, guard) || (guard < 0 && formula->model->symbols.count != 2))
        return false;
    const SiteSymbol meaning = variable_meaning(formula, abs(guard));
    amount->centre = meaning.site;
    amount->when = guard < 0 ? 0 : meaning.symbol;
    return true;
}

static bool takes_count(Lowering *lowering, int guard, const int *literals, int count,
                        Range bounds) {
    const Formula *formula = lowering->formula;
    Amount amount = {.size = count, .centre = NO_SITE, .when = ANY_SYMBOL};
    if (count == 0 || !set_condition(formula, guard, &amount))
        return false;
    for (int i = 0; i < count; i++) {
        if (!is_of_cell(formula, literals[i]) || (literals[i] < 0) != (literals[0] < 0))
            return false;
        const SiteSymbol meaning = variable_meaning(formula, abs(literals[i]));
        if ((i > 0 && meaning.symbol != amount.symbol) || meaning.site == amount.centre)
            return false;
        amount.symbol = meaning.symbol;
    }
    int *cells = NEW_ARRAY(lowering->scope, int, count);
    for (int i = 0; i < count; i++)
        cells[i] = variable_meaning(formula, abs(literals[i])).site;
    sort_ints(cells, count);
    for (int i = 1; i < count; i++)
        if (cells[i - 1] == cells[i])
            return false;
    amount.cells = cells;
    amount.least = (int)(literals[0] < 0 ? count - bounds.most : bounds.least);
    amount.most = (int)(literals[0] < 0 ? count - bounds.least : bounds.most);
    take_amount(lowering, &amount);
    return true;
}

/* A clause on a cell and all around it has that cell as its condition, as `around` would. */
static bool takes_clause_around(Lowering *lowering, int *literals, int count) {
    const Group *group =
        spoken_group(lowering->model->constraints.items[lowering->constraint].group);
    for (int i = 0; i < count && group->kind == GROUP_AROUND && group->size == count - 1; i++) {
        const int centre = literals[i];
        if (!is_of_cell(lowering->formula, centre) ||
            variable_meaning(lowering->formula, abs(centre)).site != group->index)
            continue;
        literals[i] = literals[0];
        literals[0] = centre;
        return takes_count(lowering, -centre, literals + 1, count - 1, (Range){1, count - 1});
    }
    return false;
}

bool takes_clause(Lowering *lowering, int guard, int *literals, int count) {
    if (lowering->keeps_premises && guard == TRUE_LITERAL &&
        takes_clause_around(lowering, literals, count))
        return true;
    if (takes_count(lowering, guard, literals, count, (Range){1, count}))
        return true;
    /* A literal that is unlike the others may serve as the condition. */
    for (int i = 0; i < count && guard == TRUE_LITERAL; i++) {
        const int odd = literals[i];
        if (odd > 0 && lowering->model->symbols.count != 2)
            continue;
        literals[i] = literals[0];
        literals[0] = odd;
        if (takes_count(lowering, -odd, literals + 1, count - 1, (Range){1, count - 1}))
            return true;
    }
    return false;
}

static bool takes_single(Lowering *lowering, int guard, const LinearBound *bound) {
    const Number *number = bound->addends[0].number;
    for (int i = 0; i < number->count; i++) {
        const Alternative *alternative = &number->alternatives[i];
        if ((alternative->value < bound->bounds.least || alternative->value > bound->bounds.most) &&
            !takes_count(lowering, guard, &alternative->literal, 1, (Range){0, 0}))
            return false;
    }
    return true;
}

/* Of two symbols, only the second has variables. An amount keeps the one that the rules count. */
static void count_first_symbol(Amount *amount) {
    const int least = amount->size - amount->most;
    amount->most = amount->size - amount->least;
    amount->least = least;
    amount->symbol = 0;
}

bool takes_sum(Lowering *lowering, int guard, const Linear *sum, Range bounds) {
    const LinearBound bound = normal_bound(lowering, sum, bounds);
    if (bound.bounds.least > bound.bounds.most)
        return false;
    if (bound.count == 1)
        return takes_single(lowering, guard, &bound);
    int *literals = NEW_ARRAY(lowering->scope, int, bound.count);
    const bool taken = bound_as_count(&bound, literals, &bounds) &&
                       takes_count(lowering, guard, literals, bound.count, bounds);
    if (taken && lowering->model->symbols.count == 2 && sum->addends.items->coefficient < 0)
        count_first_symbol(&lowering->amounts.items[lowering->amounts.count - 1].amount);
    scope_release(lowering->scope, literals, (size_t)bound.count * sizeof *literals);
    return taken;
}
