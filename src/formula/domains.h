/* What each cell can still hold, once the givens have had their direct consequences. */
#ifndef GRIDLAW_FORMULA_DOMAINS_H
#define GRIDLAW_FORMULA_DOMAINS_H

#include "formula/tally.h"

typedef enum { PLACE_OPEN, PLACE_RULED_OUT, PLACE_CERTAIN } Place;

typedef struct {
    int cell_count, symbol_count;
    unsigned char *places; /* a Place for each cell and symbol */
    int *choices;          /* for each cell, how many symbols are not ruled out */
    bool impossible;
} Domains;

/* From the givens and holes alone; or from the holes alone. */
Domains domains_new(Scope *scope, const Model *model);
Domains domains_without_givens(Scope *scope, const Model *model);

/* Of a cell for which nothing is ruled out yet, it keeps the symbols from the first to the last. */
void domains_keep(Domains *domains, int cell, int first, int last);

static inline Place domains_place(const Domains *domains, int cell, int symbol) {
    return (Place)domains->places[cell * domains->symbol_count + symbol];
}

/* What is left of tallies after propagation: open cells only, and none that can no longer fail. */
Tallies open_tallies(Scope *scope, const Domains *domains, const Tallies *tallies);

static inline bool is_exact(const Tally *tally) {
    return tally->when_cell == ALWAYS && tally->least == tally->most;
}

/* Marks the tally's cells, unless one of them is marked already. */
bool cover_if_disjoint(const Tally *tally, bool *covered);

#endif
