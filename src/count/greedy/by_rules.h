/* The greedy grid of any rules: each cell in turn takes the first symbol with which the checker
 * finds no clash. */
#ifndef GRIDLAW_COUNT_GREEDY_BY_RULES_H
#define GRIDLAW_COUNT_GREEDY_BY_RULES_H

#include "model/model.h"

/* Without the holes. Antidiagonals start at the top left, and each runs upwards. */
Ints cells_in_order(Scope *scope, const Model *model, bool by_antidiagonals);

/* The rules must have no sites but the cells. `grid` has the givens, which count from the start.
 * Returns the first cell that no symbol suits, or NO_SITE. */
int fill_greedily(Scope *scope, const Model *model, Ints order, int *grid);

#endif
