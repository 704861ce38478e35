#include "count/candidates.h"

Bounds tally_range(const Candidates *candidates, const Tally *tally) {
    Bounds range = {0, 0};
    for (int i = 0; i < tally->size; i++) {
        range.least += must_hold(candidates, tally->cells[i], tally->symbol);
        range.most += may_hold(candidates, tally->cells[i], tally->symbol);
    }
    return range;
}

static void strike(Candidates *candidates, int cell, int symbol) {
    candidates->allowed[cell * candidates->symbols + symbol] = false;
    candidates->impossible |= --candidates->left[cell] == 0;
}

static void settle(Candidates *candidates, int cell, int symbol) {
    for (int other = 0; other < candidates->symbols; other++)
        candidates->allowed[cell * candidates->symbols + other] = other == symbol;
    candidates->left[cell] = 1;
}

/* Returns whether it changed anything. */
static bool follow(Candidates *candidates, const Tally *tally) {
    const bool always = tally->when_cell == ALWAYS;
    if (!always && !may_hold(candidates, tally->when_cell, tally->when_symbol))
        return false;
    const Bounds range = tally_range(candidates, tally);
    if (max_int(range.least, tally->least) > min_int(range.most, tally->most)) {
        if (always)
            candidates->impossible = true;
        else
            strike(candidates, tally->when_cell, tally->when_symbol);
        return true;
    }
    const bool is_full = range.least == tally->most, needs_all = range.most == tally->least;
    if (range.least == range.most || !(is_full || needs_all) ||
        !(always || candidates->left[tally->when_cell] == 1))
        return false;
    for (int i = 0; i < tally->size; i++) {
        const int cell = tally->cells[i];
        if (may_hold(candidates, cell, tally->symbol) && candidates->left[cell] > 1)
            (is_full ? strike : settle)(candidates, cell, tally->symbol);
    }
    return true;
}

static Candidates from_givens(Scope *scope, const Model *model) {
    const int symbols = model->symbols.count;
    Candidates candidates = {symbols, NEW_ARRAY(scope, bool, model->cell_count *symbols),
                             NEW_ARRAY(scope, int, model->cell_count), false};
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int given = model->puzzle->givens[cell];
        for (int symbol = 0; symbol < symbols; symbol++) {
            const bool allowed = given == UNDECIDED || given == symbol;
            candidates.allowed[cell * symbols + symbol] = allowed;
            candidates.left[cell] += allowed;
        }
    }
    return candidates;
}

Candidates find_candidates(Scope *scope, const Problem *problem) {
    Candidates candidates = from_givens(scope, problem->model);
    candidates.impossible = problem->impossible;
    const Tallies *tallies = &problem->tallies;
    /* Passes alternate in direction, so that a long chain of consequences needs few of them. */
    for (bool changed = true, forward = true; changed; forward = !forward) {
        changed = false;
        for (int i = 0; i < tallies->count && !candidates.impossible; i++) {
            check_stop_at(scope, i);
            changed |= follow(&candidates, &tallies->items[forward ? i : tallies->count - 1 - i]);
        }
    }
    return candidates;
}
