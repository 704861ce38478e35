/* The search for an optimum from the other side: it asks for too much, and learns from each
 * refutation how much less to ask for. */
#ifndef GRIDLAW_SOLVE_CORES_H
#define GRIDLAW_SOLVE_CORES_H

#include "model/model.h"
#include "solve/encode/methods.h"

typedef struct CoreSearch CoreSearch;

/* Null unless the objective is a sum of terms with few values. The model must have a solution. */
CoreSearch *core_search_new(Scope *scope, const Model *model, Methods methods);

typedef struct {
    long long ceiling; /* no score passes it */
    const int *grid;   /* a solution that it came across, until the next step; or null */
    long long decisions;
} CoreStep;

/* One question of at most so many decisions, and a few short ones. */
CoreStep core_search_step(CoreSearch *search, int decisions);

#endif
