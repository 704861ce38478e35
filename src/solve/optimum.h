/* Objectives. Only the grids with the best value are solutions, so a model with an objective is
 * first settled: it gains a constraint that holds it to that value, and is then like any other. */
#ifndef GRIDLAW_SOLVE_OPTIMUM_H
#define GRIDLAW_SOLVE_OPTIMUM_H

#include "model/model.h"
#include "solve/encode/methods.h"

static inline bool has_open_objective(const Model *model) {
    return model->objective.term && !model->objective.is_settled;
}

/* A value, turned so that more is better; or the value of such a score. */
static inline long long objective_score(const Model *model, long long value) {
    return model->objective.maximizes ? value : -value;
}

/* The model itself if it has no open objective. A stop names the best value so far. */
const Model *settle_objective(Scope *scope, const Model *model, Methods methods);

/* Settled models whose solutions are the grids with just this value, with a better one, and with
 * any. The first two have one more constraint, the last, whose rule is the objective's. */
const Model *objective_held_at(Scope *scope, const Model *model, long long value);
const Model *objective_better_than(Scope *scope, const Model *model, long long value);
const Model *objective_ignored(Scope *scope, const Model *model);

/* The search for the best value by SAT, for a caller that has other things to try between. */
typedef struct {
    Scope *scope;
    const Model *model;
    const Model *searched; /* see optimizer_narrow() */
    Methods methods;
    int *grid;                /* the best so far, or null */
    long long score, ceiling; /* its own, and one that nothing passes */
    long long step, target;
    bool is_done;
    Scope *question; /* whether the target can be reached; or null */
    struct IncrementalSolver *solver;
    Scope *other_side; /* of the cores; null until they start */
    struct CoreSearch *cores;
    long long asked, stalled; /* decisions: on targets, and on cores since the ceiling fell */
    long long core_ceiling, fall;
} Optimizer;

Optimizer optimizer_new(Scope *scope, const Model *model, Methods methods);

/* Goes on for about so many decisions. True once no better grid is left to find. */
bool optimizer_run(Optimizer *optimizer, long long decisions);

/* About how many more cores it would take to end; at least 1. */
long long optimizer_gap(const Optimizer *optimizer);

/* From now on it looks only among these solutions, which must include an optimal one. */
void optimizer_narrow(Optimizer *optimizer, const Model *searched);

/* The model, held to the best value so far if there is one. */
const Model *optimizer_settled(Scope *scope, const Optimizer *optimizer);

/* Runs the work. If that is stopped, the message gains the best value so far. */
void optimizer_guard(Scope *scope, const Optimizer *optimizer, ScopeWork *work, void *data);

/* ---- cores.c: asks for too much, and learns from each refutation how much less to ask for ---- */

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
