/* Deductions, one after another, each with its reasons. */
#ifndef GRIDLAW_EXPLAIN_PATH_H
#define GRIDLAW_EXPLAIN_PATH_H

#include "deduce/grade.h"
#include "deduce/theory.h"

typedef struct {
    Ints literals; /* none if it is a contradiction */
    Ints premises; /* with the earlier steps, all that it needs; those it reasons with come first */
    Ints earlier;
    Grade grade;
    const char *text;
} Step;

typedef VECTOR(Step) Steps;

/* `forced` has the symbol that a site holds in every solution, or UNDECIDED. The steps decide all
 * such sites. */
Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced);

/* The steps up to the next placement, made one, without those that it does not need. The crosses
 * that a placed symbol makes by itself take no step. If nothing more is to be placed, it is the
 * first step that decides a site. Some forced site must be open. `grid` gets what is then known. */
Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid);

/* Just the steps needed to bring the allowed premises to a contradiction; none if a player's
 * reasoning finds none. With `by_counting`, one step: groups that need more room than they have. */
Steps path_to_contradiction(Scope *scope, const Theory *theory, const bool *allowed,
                            bool by_counting);

/* Each that some step names, once. */
Ints premises_of_steps(Scope *scope, const Theory *theory, Steps steps);

#endif
