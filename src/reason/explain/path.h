/* Deductions, one after another, each with its reasons. */
#ifndef GRIDLAW_REASON_EXPLAIN_PATH_H
#define GRIDLAW_REASON_EXPLAIN_PATH_H

#include "reason/deduce/deduce.h"
#include "reason/explain/step.h"

/* `forced` has the symbol that a site holds in every solution, or UNDECIDED. The steps decide all
 * such sites. Easy ones that only rule out what no later step cares about are left out. */
Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced);

/* Adds the next of them, unless silent ones leave nothing to decide. */
void add_sound_step(Scope *scope, Deducer *deducer, Steps *steps);

/* Just the steps needed to bring the allowed premises to a contradiction; none if a player's
 * reasoning finds none. With `by_counting`, one step: groups that need more room than they have. */
Steps path_to_contradiction(Scope *scope, const Theory *theory, const bool *allowed,
                            bool by_counting);

/* next_step.c: the steps up to the next placement, made one, without what it does not need. The
 * crosses that a placed symbol makes by itself take no step. If nothing more is to be placed, it is
 * the first step that decides a site.
 *
 * `forced` is as for path_to_solution(), and has a site that is open. `grid` gets what is known
 * after the step. */
Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid);

#endif
