#include "model/quota.h"

static void add_test(Quota *quota, const Amount *test) {
    for (int symbol = 0; symbol < quota->symbol_count; symbol++) {
        if (test->symbol != symbol && test->symbol != EACH_SYMBOL)
            continue;
        quota->least[symbol] = max_int(quota->least[symbol], test->least);
        quota->most[symbol] = min_int(quota->most[symbol], test->most);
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
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->amount && constraint->group->kind == kind && constraint->group->index == 0)
            add_test(&quota, constraint->amount);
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
