/* The best value of an objective, by SAT or by a sweep, whichever proves it first. */
#ifndef GRIDLAW_COUNT_BEST_H
#define GRIDLAW_COUNT_BEST_H

#include "count/count.h"
#include "solve/optimum.h"
#include "solve/solve.h"

/* What a sweep is to find beside the value, should it be the one to finish. */
typedef enum { WANT_VALUE, WANT_COUNT, WANT_GRID, WANT_TWO_GRIDS } Wanted;

typedef struct {
    const Model *settled;
    const int *grid;  /* optimal and checked; null if there is none, or none is wanted */
    const int *other; /* with a count above 1, if two grids are wanted */
    mpz_ptr count;    /* of the optimal grids; null if that is not known */
} Best;

/* Of the options it heeds the engine, the methods and the listener. A stop names the best value so
 * far. Nothing in the result depends on the clock or the jobs. */
Best find_best(Scope *scope, const Model *model, const CountOptions *options, Wanted wanted);

/* Like settle_objective(), and often far faster. */
const Model *settle_by_best_engine(Scope *scope, const Model *model, Methods methods);

/* Solving, with the counting engines' help where a SAT solver is weak: at proving an optimum, and
 * at seeing that there are too few different lines to go round. Like solve_model(). */
Answer solve_by_best_engine(Scope *scope, const Model *model, const SolveOptions *options);

#endif
