/* The symbols that each cell can still hold, once the givens have been followed through. */
#ifndef GRIDLAW_COUNT_CANDIDATES_H
#define GRIDLAW_COUNT_CANDIDATES_H

#include "count/problem.h"

typedef struct {
    int symbols;
    bool *allowed;   /* cell * symbols + symbol */
    int *left;       /* how many each cell has; none for a hole */
    bool impossible; /* then the rest means nothing */
} Candidates;

Candidates find_candidates(Scope *scope, const Problem *problem);

static inline bool may_hold(const Candidates *candidates, int cell, int symbol) {
    return candidates->allowed[cell * candidates->symbols + symbol];
}

static inline bool must_hold(const Candidates *candidates, int cell, int symbol) {
    return candidates->left[cell] == 1 && may_hold(candidates, cell, symbol);
}

/* How many of the tally's cells must hold its symbol, and how many may. */
Bounds tally_range(const Candidates *candidates, const Tally *tally);

#endif
