/* Symbols are interchangeable when no given holds them and the constraints that name them are
 * alike. Take the open cells in any fixed order, and rename such symbols in order of their first
 * appearance: then the first cell holds none of them but the first, the second none but the first
 * two, and so on. So ruling the others out keeps a renaming of every solution. If the order starts
 * with a group of different symbols, propagation goes on to fill that whole group. */
#include "formula/symbol_symmetry.h"

#include "formula/operators/operators.h"

#include <string.h>

typedef VECTOR(Amount) Mentions;

static bool same_but_for_symbol(const Amount *a, const Amount *b) {
    return a->least == b->least && a->most == b->most && a->centre == b->centre &&
           min_int(a->when, 0) == min_int(b->when, 0) &&
           min_int(a->symbol, 0) == min_int(b->symbol, 0) && a->size == b->size &&
           memcmp(a->cells, b->cells, (size_t)a->size * sizeof(int)) == 0;
}

static bool are_alike(const Mentions *a, const Mentions *b) {
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!same_but_for_symbol(&a->items[i], &b->items[i]))
            return false;
    return true;
}

/* Also sets apart each symbol that a constraint ties to another one. */
static Mentions *find_mentions(Scope *scope, const Model *model, bool *apart) {
    Mentions *mentions = NEW_ARRAY(scope, Mentions, model->symbols.count);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        if (!is_amount(constraint->test))
            continue;
        const Amount amount = amount_of(constraint->test);
        const int when = amount.when, symbol = amount.symbol, named = max_int(when, symbol);
        if (when >= 0 && symbol >= 0 && when != symbol)
            apart[when] = apart[symbol] = true;
        else if (named >= 0)
            PUSH(scope, mentions[named], amount);
    }
    return mentions;
}

Ints interchangeable_symbols(Scope *scope, const Model *model) {
    if (model->objective.term)
        return (Ints){0};
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (!is_amount(constraint->test) && !constraint->test->op->ignores_names &&
            !is_fixed(constraint->test))
            return (Ints){0};
    const int symbol_count = model->symbols.count;
    bool *apart = NEW_ARRAY(scope, bool, symbol_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0)
            apart[model->puzzle->givens[cell]] = true;
    const Mentions *mentions = find_mentions(scope, model, apart);
    Ints largest = {0};
    for (int first = 0; first < symbol_count; first++) {
        Ints alike = {0};
        for (int symbol = first; symbol < symbol_count && !apart[first]; symbol++)
            if (!apart[symbol] && are_alike(&mentions[first], &mentions[symbol]))
                PUSH(scope, alike, symbol);
        FOR_EACH (const int, symbol, alike)
            apart[*symbol] = true;
        if (alike.count > max_int(largest.count, 1))
            largest = alike;
    }
    return largest;
}

static Tally largest_group_without_repeats(const Tallies *tallies, int symbol) {
    Tally largest = {0};
    FOR_EACH (const Tally, tally, *tallies)
        if (tally->symbol == symbol && tally->when_cell == ALWAYS && tally->most == 1 &&
            tally->size > largest.size)
            largest = *tally;
    return largest;
}

void break_symbol_symmetry(Scope *scope, const Formula *formula, Propagator *propagator,
                           const Ints *symbols) {
    if (symbols->count < 2)
        return;
    const Model *model = formula->model;
    const Tally group = largest_group_without_repeats(&formula->stated, symbols->items[0]);
    bool *taken = NEW_ARRAY(scope, bool, model->cell_count);
    for (int i = 0, allowed = 0; i < group.size + model->cell_count; i++) {
        const int cell = i < group.size ? group.cells[i] : i - group.size;
        if (taken[cell] || model->puzzle->givens[cell] != UNDECIDED)
            continue;
        taken[cell] = true;
        for (int rank = ++allowed; rank < symbols->count; rank++)
            propagator_rule_out(propagator, cell, symbols->items[rank]);
    }
}
