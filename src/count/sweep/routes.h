/* The choice among the walks of a problem, by its structure alone. */
#ifndef GRIDLAW_COUNT_SWEEP_ROUTES_H
#define GRIDLAW_COUNT_SWEEP_ROUTES_H

#include "count/sweep/walk.h"

/* Why there can be no walk, though the problem has only WALK_KINDS; or null. */
const char *walk_misfit(const Problem *problem);

/* Both are null if every walk is too large. By rows or by columns, whichever has the smaller state;
 * and the one that seems to meet the fewest states. */
const Walk *walk_by_lines(Scope *scope, const Problem *problem);
const Walk *narrowest_walk(Scope *scope, const Problem *problem);

/* The logarithm of the states at all visits, if the registers were independent. */
double states_met(const Walk *walk);

/* Fails if it is null. */
const Walk *require_walk(Scope *scope, const Walk *walk);

#endif
