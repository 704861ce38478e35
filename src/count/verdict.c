#include "count/best.h"

#include "base/race.h"
#include "solve/guess.h"

enum { REFUTER, SOLVER, REFUTER_STEPS = 50000000 };

/* Most puzzles are solved by then. */
static const double REFUTER_DELAY = 0.05;

typedef struct {
    const Model *model;
    const SolveOptions *options;
    const Problem *problem;
    Answer answer;
} Duel;

/* The refuter wins only with a count of 0, so the answer does not depend on the clock. */
static void solve_or_refute(Scope *scope, void *data, int index, Racer *racer) {
    Duel *duel = data;
    if (index == SOLVER) {
        duel->answer = solve_model(scope, duel->model, duel->options);
        return;
    }
    racer_wait(racer, REFUTER_DELAY);
    mpz_ptr one = big_new(scope);
    mpz_set_ui(one, 1);
    Job job = {.problem = duel->problem, .limit = one, .allowance = REFUTER_STEPS};
    const Engine *engine = duel->problem->only_lines ? &symmetry_engine : &rows_engine;
    if (engine_misfit(engine, duel->problem) || !engine_try(scope, engine, &job) ||
        mpz_sgn(job.count) != 0)
        fail(scope, STATUS_STOPPED, "not refuted");
}

static Answer solve_distinct(Scope *scope, const Model *model, const SolveOptions *options) {
    Duel duel = {model, options, problem_new(scope, model, (Question){0}), {0}};
    Failure failures[2];
    const int winner = race(scope, 2, SOLVER, solve_or_refute, &duel, failures);
    if (winner == NO_WINNER)
        fail_with(scope, &failures[SOLVER]);
    return winner == SOLVER ? duel.answer : (Answer){.model = model, .verdict = VERDICT_NONE};
}

static Answer solve_objective(Scope *scope, const Model *model, const SolveOptions *options) {
    const Best best = find_best(scope, model, &(CountOptions){.methods = options->methods},
                                options->first_only ? WANT_GRID : WANT_TWO_GRIDS);
    if (!best.grid)
        return (Answer){.model = best.settled, .verdict = VERDICT_NONE};
    if (options->first_only)
        return (Answer){best.settled, VERDICT_SOLVED, .grid = best.grid};
    if (!best.count)
        return solve_model(scope, best.settled, options);
    return (Answer){best.settled, best.other ? VERDICT_MULTIPLE : VERDICT_UNIQUE, best.grid,
                    .other = best.other};
}

Answer solve_by_best_engine(Scope *scope, const Model *model, const SolveOptions *options) {
    if (options->solver)
        return solve_model(scope, settle_by_best_engine(scope, model, options->methods), options);
    if (has_open_objective(model))
        return solve_objective(scope, model, options);
    if ((model->distinct_rows || model->distinct_columns) && !has_marks(model->puzzle))
        return solve_distinct(scope, model, options);
    return solve_model(scope, model, options);
}
