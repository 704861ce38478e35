/* What can be told cheaply about how the engines would fare. None of it affects a count, and all of
 * it is the same on every machine. Of a problem that a walk does not take, nothing can be told. */
#ifndef GRIDLAW_COUNT_ESTIMATE_H
#define GRIDLAW_COUNT_ESTIMATE_H

#include "count/problem.h"

/* The logarithm of a bound on the states that a sweep meets; or INFINITY. */
double estimate_states(Scope *scope, const Problem *problem);

/* Ignoring `distinct`. It is often far too low, and seldom far too high; or 0. A quick one is 0 for
 * intricate rules too. */
double estimate_solutions(Scope *scope, const Problem *problem, bool is_quick);

#endif
