/* The conflict graph of one symbol: pairs of open cells that cannot both hold it. */
#ifndef GRIDLAW_FORMULA_CONFLICTS_H
#define GRIDLAW_FORMULA_CONFLICTS_H

#include "formula/tally.h"

typedef struct {
    Scope *scope;
    Ints *neighbours; /* for each cell */
    int edge_count;
    int *degrees; /* scratch for cover_with_cliques(); all -1 between calls */
} Conflicts;

/* Whether a tally says no more than that some cells conflict. */
bool is_conflict(const Tally *tally);

Conflicts *conflicts_new(Scope *scope, int cell_count, const Tallies *tallies, int symbol);
bool in_conflict(const Conflicts *conflicts, int a, int b);

/* Ascending cells, every two of which conflict. */
typedef struct {
    const int *cells;
    int size;
} Clique;

typedef VECTOR(Clique) Cliques;

/* Two ascending lists of cells, with none in common, as one. */
Ints merge_cells(Scope *scope, const int *a, int a_count, const int *b, int b_count);

/* Splits ascending cells into few cliques, ordered by their first cells. */
Cliques cover_with_cliques(Conflicts *conflicts, const int *cells, int count);

#endif
