#include "formula/quota.h"

#include "formula/formula.h"
#include "formula/operators/operators.h"

static void narrow(Quota *quota, const Amount *test) {
    for (int symbol = 0; symbol < quota->symbol_count; symbol++) {
        if (test->symbol != symbol && test->symbol != EACH_SYMBOL)
            continue;
        quota->least[symbol] = max_int(quota->least[symbol], test->least);
        quota->most[symbol] =
            min_int(quota->most[symbol],
                    test->most < test->size || test->most == test->least ? test->most : UNBOUNDED);
    }
}

/* The largest number that it takes to state the bounds. */
static int largest_bound(const Amount *amount) {
    return amount->most < amount->size ? amount->most : amount->least;
}

/* Of two symbols, a count of one is a count of the other, and a sum does not say which is meant.
 * The one with the smaller numbers is the likelier to stay true of a group of another size. */
static void add_sum(Quota *quota, const Amount *amount) {
    Amount other = *amount;
    other.symbol = 1 - amount->symbol;
    other.least = max_int(0, amount->size - amount->most);
    other.most = amount->size - amount->least;
    const bool has_other = quota->symbol_count == 2 && amount->symbol >= 0 && other.most >= 0;
    narrow(quota, has_other && largest_bound(&other) < largest_bound(amount) ? &other : amount);
}

static void add_first_group(Scope *scope, const Model *model, GroupKind kind, Quota *quota) {
    Model first = *model;
    first.constraints = (Constraints){0};
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->group->kind == kind && constraint->group->index == 0)
            PUSH(scope, first.constraints, *constraint);
    quota->says_all = true;
    if (first.constraints.count == 0)
        return;
    Requirements rest;
    const StatedAmounts amounts = formula_amounts(scope, &first, &rest);
    quota->says_all = rest.count == 0;
    FOR_EACH (const StatedAmount, each, amounts) {
        const Constraint *premise = &first.constraints.items[each->constraint];
        if (each->amount.centre == NO_SITE && each->amount.size == premise->group->size)
            (is_amount(premise->test) ? narrow : add_sum)(quota, &each->amount);
        else
            quota->says_all = false;
    }
}

static int add_amounts(int a, int b) {
    return a > UNBOUNDED - b ? UNBOUNDED : a + b;
}

Quota quota_of(Scope *scope, const Model *model, GroupKind kind) {
    const int symbol_count = model->symbols.count;
    Quota quota = {.symbol_count = symbol_count,
                   .least = NEW_ARRAY(scope, int, symbol_count),
                   .most = new_filled_ints(scope, symbol_count, UNBOUNDED),
                   .filler = UNDECIDED};
    Scope *scratch = scope_open(scope);
    add_first_group(scratch, model, kind, &quota);
    scope_close(scratch);
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        quota.smallest = add_amounts(quota.smallest, quota.least[symbol]);
        quota.largest = add_amounts(quota.largest, quota.most[symbol]);
        if (is_filler(&quota, symbol))
            quota.filler = symbol;
    }
    return quota;
}

typedef struct {
    int fewest, most;
} Choice;

/* Keeps the numbers of regions that can share out `total`, from `least` to `most` each. */
static void share_out(Choice *choice, int total, int least, int most) {
    if (least > most || (most == 0 && total > 0))
        choice->most = 0;
    if (most > 0)
        choice->fewest = max_int(choice->fewest, (total + most - 1) / most);
    if (least > 0)
        choice->most = min_int(choice->most, total / least);
}

int count_regions(Scope *scope, const Quota *quota, const Model *model, const int *solution) {
    Choice choice = {1, model->cell_count};
    if (model->regions_wanted)
        choice = (Choice){model->regions_wanted, model->regions_wanted};
    share_out(&choice, model->cell_count, quota->smallest, quota->largest);
    int *totals = NEW_ARRAY(scope, int, quota->symbol_count);
    for (int cell = 0; solution && cell < model->cell_count; cell++)
        totals[solution[cell]]++;
    for (int symbol = 0; solution && symbol < quota->symbol_count; symbol++)
        share_out(&choice, totals[symbol], quota->least[symbol], quota->most[symbol]);
    if (choice.fewest > choice.most)
        return 0;
    const int usual = min_int(model->height, model->width);
    return max_int(choice.fewest, min_int(usual, choice.most));
}
