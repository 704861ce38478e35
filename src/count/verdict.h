/* Solving, with the counting engines' help where a SAT solver is weak: at proving an optimum, and
 * at seeing that there are too few different lines to go round. */
#ifndef GRIDLAW_COUNT_VERDICT_H
#define GRIDLAW_COUNT_VERDICT_H

#include "solve/solve.h"

/* Like solve_model(). */
Answer solve_by_best_engine(Scope *scope, const Model *model, const SolveOptions *options);

#endif
