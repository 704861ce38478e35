/* A first look at how backtracking would fare, which the engine goes on from. It is the same on
 * every machine. */
#ifndef GRIDLAW_COUNT_BACKTRACK_SURVEY_H
#define GRIDLAW_COUNT_BACKTRACK_SURVEY_H

#include "count/classes/burnside.h"
#include "count/engine.h"

/* Some months. The estimates stop there. */
static const double HOPELESS_STEPS = 1e15;

typedef struct Survey {
    const struct Tables *tables;
    double steps, solutions;
    SiteMaps motions; /* with staying put, a group that keeps the solutions */
} Survey;

/* The engine must fit, and the problem not be plainly impossible. */
Survey *survey_new(Scope *scope, const Problem *problem);

/* Finds the motions, if the search is long enough. It makes terms, so no racer may call it. */
void survey_symmetry(Scope *scope, Survey *survey);

#endif
