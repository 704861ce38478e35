/* Asks for ever better grids, in steps that double until one is refuted and then halve the gap.
 * Each bound gets a formula of its own: there it is a plain constraint, which presolve can use.
 * Once that proves hard, a search for cores lowers the ceiling in turns with it. */
#include "solve/optimum.h"

#include "formula/operators/operators.h"
#include "model/answer.h"
#include "model/extension.h"
#include "solve/incremental.h"

#include <string.h>

/* A bold step is given up after so many decisions, since a timid one may be far easier. */
enum { BOLD_DECISIONS = 2000, TURN_DECISIONS = 10000 };

const Model *objective_ignored(Scope *scope, const Model *model) {
    Model *settled = COPY_ARRAY(scope, model, 1);
    settled->objective.is_settled = true;
    return settled;
}

static const Model *with_bound(Scope *scope, const Model *model, Relation relation,
                               long long value) {
    const Objective *objective = &model->objective;
    const Term *test =
        term_compare(model->terms, objective->term, relation, term_constant(model->terms, value));
    if (!test)
        fail(scope, STATUS_BAD_INPUT, "`%s` could overflow", objective->rule->text);
    Model *settled = model_with_tests(scope, model, objective->rule, &test, 1);
    settled->objective.is_settled = true;
    return settled;
}

const Model *objective_held_at(Scope *scope, const Model *model, long long value) {
    return with_bound(scope, model, RELATION_EQUAL, value);
}

const Model *objective_better_than(Scope *scope, const Model *model, long long value) {
    return with_bound(scope, model, model->objective.maximizes ? RELATION_ABOVE : RELATION_BELOW,
                      value);
}

Optimizer optimizer_new(Scope *scope, const Model *model, Methods methods) {
    const Range range = model->objective.term->range;
    const long long ceiling = model->objective.maximizes ? range.most : -range.least;
    return (Optimizer){
        scope,     model,    model, methods, .ceiling = ceiling, .core_ceiling = ceiling,
        .step = 1, .fall = 1};
}

static void pose_question(Optimizer *optimizer) {
    scope_close(optimizer->question);
    Scope *scope = optimizer->question = scope_open(optimizer->scope);
    const long long half = (optimizer->ceiling - optimizer->score + 1) / 2;
    optimizer->step = optimizer->grid && half < optimizer->step ? half : optimizer->step;
    optimizer->target = optimizer->score + optimizer->step;
    const Model *model =
        optimizer->grid
            ? objective_better_than(scope, optimizer->searched,
                                    objective_score(optimizer->model, optimizer->target - 1))
            : objective_ignored(scope, optimizer->model);
    optimizer->solver =
        incremental_new(encode(scope, model, &(EncodeOptions){.methods = optimizer->methods}));
}

/* True if it is the best so far. */
static bool offer_grid(Optimizer *optimizer, Scope *scope, const int *grid) {
    long long value = 0;
    objective_value(scope, optimizer->model, grid, &value);
    const long long score = objective_score(optimizer->model, value);
    if (optimizer->grid && score <= optimizer->score)
        return false;
    const size_t bytes = (size_t)optimizer->model->site_count * sizeof *grid;
    if (!optimizer->grid)
        optimizer->grid = scope_allocate(optimizer->scope, 1, bytes);
    memcpy(optimizer->grid, grid, bytes);
    optimizer->score = score;
    return true;
}

static void drop_question(Optimizer *optimizer) {
    optimizer->is_done = !optimizer->grid || optimizer->score >= optimizer->ceiling;
    scope_close(optimizer->question);
    optimizer->question = NULL;
    optimizer->solver = NULL;
}

void optimizer_narrow(Optimizer *optimizer, const Model *searched) {
    optimizer->searched = searched;
    if (optimizer->grid)
        drop_question(optimizer);
}

/* Like the next, it returns the decisions that it took. Should either run out of memory, the next
 * run goes on without that solver. */
static long long ask_for_target(Optimizer *optimizer, int decisions) {
    if (!optimizer->solver)
        pose_question(optimizer);
    IncrementalSolver *solver = optimizer->solver;
    optimizer->solver = NULL;
    const bool is_bold = optimizer->grid && optimizer->step > 1;
    const long long before = solver_decisions(solver->picosat);
    const SatResult result =
        incremental_solve(solver, NULL, 0, is_bold ? BOLD_DECISIONS : decisions);
    const long long spent = 1 + solver_decisions(solver->picosat) - before;
    optimizer->solver = solver;
    optimizer->asked += spent;
    if (result == SAT_SATISFIABLE) {
        offer_grid(optimizer, optimizer->question, solver->grid);
        optimizer->step *= 2;
    } else if (result == SAT_UNSATISFIABLE) {
        optimizer->ceiling = optimizer->target - 1;
    } else if (is_bold) {
        optimizer->step = (optimizer->step + 3) / 4;
    }
    if (result != SAT_UNKNOWN || is_bold)
        drop_question(optimizer);
    return spent;
}

static long long seek_core(Optimizer *optimizer, int decisions) {
    CoreSearch *cores = optimizer->cores;
    optimizer->cores = NULL;
    const CoreStep step = core_search_step(cores, decisions);
    optimizer->cores = cores;
    const bool has_fallen = step.ceiling < optimizer->core_ceiling;
    optimizer->stalled = has_fallen ? 0 : optimizer->stalled + step.decisions;
    optimizer->fall = has_fallen ? optimizer->core_ceiling - step.ceiling : optimizer->fall;
    optimizer->core_ceiling = step.ceiling;
    if (step.ceiling < optimizer->ceiling)
        optimizer->ceiling = step.ceiling;
    if ((step.grid && offer_grid(optimizer, optimizer->other_side, step.grid)) ||
        optimizer->ceiling < optimizer->target || optimizer->ceiling <= optimizer->score)
        drop_question(optimizer);
    return step.decisions;
}

long long optimizer_gap(const Optimizer *optimizer) {
    const long long gap = optimizer->core_ceiling - optimizer->score;
    return gap > 0 ? 1 + (gap - 1) / optimizer->fall : 1;
}

/* Each core costs more than the one before, so the next gets its share of those still needed. */
static bool is_turn_of_cores(Optimizer *optimizer) {
    if (!optimizer->other_side && optimizer->grid && optimizer->asked > BOLD_DECISIONS) {
        optimizer->other_side = scope_open(optimizer->scope);
        optimizer->cores =
            core_search_new(optimizer->other_side, optimizer->searched, optimizer->methods);
    }
    return optimizer->cores && optimizer->stalled < optimizer->asked / optimizer_gap(optimizer);
}

bool optimizer_run(Optimizer *optimizer, long long decisions) {
    while (!optimizer->is_done && decisions > 0) {
        const int turn = decisions < TURN_DECISIONS ? (int)decisions : TURN_DECISIONS;
        decisions -= (is_turn_of_cores(optimizer) ? seek_core : ask_for_target)(optimizer, turn);
    }
    return optimizer->is_done;
}

const Model *optimizer_settled(Scope *scope, const Optimizer *optimizer) {
    const Model *model = optimizer->model;
    return optimizer->grid
               ? objective_held_at(scope, model, objective_score(model, optimizer->score))
               : objective_ignored(scope, model);
}

void optimizer_guard(Scope *scope, const Optimizer *optimizer, ScopeWork *work, void *data) {
    Failure failure;
    if (attempt(scope, work, data, &failure))
        return;
    const size_t length = strlen(failure.message);
    if (failure.status == STATUS_STOPPED && optimizer->grid)
        snprintf(failure.message + length, sizeof failure.message - length,
                 "; the best value so far is %lld, which may not be the optimum",
                 objective_score(optimizer->model, optimizer->score));
    fail_with(scope, &failure);
}

static void run_to_end(Scope *scope, void *optimizer) {
    (void)scope;
    optimizer_run(optimizer, LLONG_MAX);
}

const Model *settle_objective(Scope *scope, const Model *model, Methods methods) {
    if (!has_open_objective(model))
        return model;
    Optimizer optimizer = optimizer_new(scope, model, methods);
    optimizer_guard(scope, &optimizer, run_to_end, &optimizer);
    return optimizer_settled(scope, &optimizer);
}
