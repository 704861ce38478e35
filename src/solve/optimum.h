/* Objectives. Only the grids with the best value are solutions, so a model with an objective is
 * first settled: it gains a constraint that holds it to that value, and is then like any other. */
#ifndef GRIDLAW_SOLVE_OPTIMUM_H
#define GRIDLAW_SOLVE_OPTIMUM_H

#include "encode/methods.h"
#include "model/model.h"

static inline bool has_open_objective(const Model *model) {
    return model->objective.term && !model->objective.is_settled;
}

/* The model itself if it has no open objective. A stop names the best value so far. */
const Model *settle_objective(Scope *scope, const Model *model, Methods methods);

/* Settled models whose solutions are the grids with just this value, with a better one, and with
 * any. The first two have one more constraint, the last, whose rule is the objective's. */
const Model *objective_held_at(Scope *scope, const Model *model, long long value);
const Model *objective_better_than(Scope *scope, const Model *model, long long value);
const Model *objective_ignored(Scope *scope, const Model *model);

#endif
