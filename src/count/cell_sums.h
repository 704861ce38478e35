/* Recognises a formula whose primitives are all sums in which every cell weighs alike. */
#ifndef GRIDLAW_COUNT_CELL_SUMS_H
#define GRIDLAW_COUNT_CELL_SUMS_H

#include "formula/formula.h"
#include "model/bounds.h"

typedef struct {
    Ints cells;         /* ascending */
    const int *weights; /* for each symbol, the same in every cell; the least is 0 */
    Bounds bounds;
} CellSum;

typedef VECTOR(CellSum) CellSums;

/* False unless the tallies and these sums say all that the formula does. */
bool find_cell_sums(Scope *scope, const Formula *formula, CellSums *sums);

#endif
