/* Cube and conquer: a hard formula is split on a few variables, and the jobs share out the parts.
 */
#ifndef GRIDLAW_SOLVE_CUBES_H
#define GRIDLAW_SOLVE_CUBES_H

#include "solve/incremental.h"

/* How many solutions the solver's formula has left, if that is below `most`; `most` may also mean
 * that it could not tell. If there is just one, it writes that to `grid`. Which of several it meets
 * first depends on the clock, so it shows none of them. */
int count_in_cubes(IncrementalSolver *solver, int most, int *grid);

#endif
