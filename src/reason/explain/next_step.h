/* What a hint says. */
#ifndef GRIDLAW_REASON_EXPLAIN_NEXT_STEP_H
#define GRIDLAW_REASON_EXPLAIN_NEXT_STEP_H

#include "reason/explain/step.h"

/* The steps up to the next placement, made one, without what it does not need. The crosses that a
 * placed symbol makes by itself take no step. If nothing more is to be placed, it is the first step
 * that decides a site.
 *
 * `forced` is as for path_to_solution(), and has a site that is open. `grid` gets what is known
 * after the step. */
Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid);

#endif
