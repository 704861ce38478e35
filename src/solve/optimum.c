/* Asks for ever better grids, in steps that double until one is refuted and then halve the gap.
 * Each bound gets a formula of its own: there it is a plain constraint, which presolve can use. */
#include "solve/optimum.h"

#include "formula/operators/operators.h"
#include "model/answer.h"
#include "model/extension.h"
#include "solve/incremental.h"

#include <string.h>

/* A bold step is given up after so many decisions, since a timid one may be far easier. */
enum { BOLD_DECISIONS = 2000 };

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
    return (Optimizer){scope, model, methods,
                       .ceiling = model->objective.maximizes ? range.most : -range.least,
                       .step = 1};
}

static void pose_question(Optimizer *optimizer) {
    scope_close(optimizer->question);
    Scope *scope = optimizer->question = scope_open(optimizer->scope);
    const long long half = (optimizer->ceiling - optimizer->score + 1) / 2;
    optimizer->step = optimizer->grid && half < optimizer->step ? half : optimizer->step;
    optimizer->target = optimizer->score + optimizer->step;
    const Model *model =
        optimizer->grid
            ? objective_better_than(scope, optimizer->model,
                                    objective_score(optimizer->model, optimizer->target - 1))
            : objective_ignored(scope, optimizer->model);
    optimizer->solver =
        incremental_new(encode(scope, model, &(EncodeOptions){.methods = optimizer->methods}));
}

static void take_answer(Optimizer *optimizer, SatResult result) {
    if (result == SAT_SATISFIABLE) {
        const int *grid = optimizer->solver->grid;
        const size_t bytes = (size_t)optimizer->model->site_count * sizeof *grid;
        if (!optimizer->grid)
            optimizer->grid = scope_allocate(optimizer->scope, 1, bytes);
        memcpy(optimizer->grid, grid, bytes);
        long long value = 0;
        objective_value(optimizer->question, optimizer->model, grid, &value);
        optimizer->score = objective_score(optimizer->model, value);
        optimizer->step *= 2;
    } else if (result == SAT_UNSATISFIABLE) {
        optimizer->ceiling = optimizer->target - 1;
    } else {
        optimizer->step = (optimizer->step + 3) / 4;
    }
    optimizer->is_done = !optimizer->grid || optimizer->score >= optimizer->ceiling;
    scope_close(optimizer->question);
    optimizer->question = NULL;
    optimizer->solver = NULL;
}

bool optimizer_run(Optimizer *optimizer, long long decisions) {
    while (!optimizer->is_done && decisions > 0) {
        if (!optimizer->solver)
            pose_question(optimizer);
        IncrementalSolver *solver = optimizer->solver;
        optimizer->solver = NULL; /* should it run out of memory, the next run starts afresh */
        const bool is_bold = optimizer->grid && optimizer->step > 1;
        const long long before = solver_decisions(solver->picosat);
        const int limit = is_bold ? BOLD_DECISIONS : decisions < INT_MAX ? (int)decisions : INT_MAX;
        const SatResult result = incremental_solve(solver, NULL, 0, limit);
        decisions -= 1 + solver_decisions(solver->picosat) - before;
        optimizer->solver = solver;
        if (result != SAT_UNKNOWN || is_bold)
            take_answer(optimizer, result);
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
