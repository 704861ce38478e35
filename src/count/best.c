/* SAT and the sweep take turns, and the sweep drops the states that cannot reach SAT's best value
 * so far. Turns are measured in work and not in time, since they decide which optimal grid is
 * shown. */
#include "count/best.h"

#include "base/workers.h"
#include "count/classes/burnside.h"
#include "model/checker.h"
#include "solve/guess.h"

#include <math.h>

enum { FIRST_DECISIONS = 1000, STEPS_PER_DECISION = 1000, MOST_GROWTH = 32, WIDE_GAP = 3 };

/* Where the sweep last stopped. */
typedef struct {
    double spent, stage, done;
} Mark;

typedef struct {
    Scope *scope;
    const Model *model;
    const CountOptions *options;
    Wanted wanted;
    Optimizer optimizer;
    long long least_score; /* that the sweep need find */
    long long decisions;   /* that SAT has had in turns */
    Mark mark;
    Best best;
} Search;

static const int *checked_copy(const Search *search, const int *grid) {
    require_own_solution(search->scope, search->best.settled, grid, "the sweep");
    return COPY_ARRAY(search->scope, grid, search->model->site_count);
}

static void take_from_sat(Search *search) {
    search->best = (Best){optimizer_settled(search->scope, &search->optimizer),
                          .grid = search->optimizer.grid};
}

static void take_from_sweep(Search *search, const Job *job, bool is_complete) {
    Scope *scope = search->scope;
    const Model *model = search->model;
    Best *best = &search->best;
    if (mpz_sgn(job->count) == 0)
        take_from_sat(search);
    else
        *best = (Best){
            .settled = objective_held_at(scope, model, objective_score(model, job->best_score))};
    if (is_complete && mpz_sgn(job->count) == 0 && best->grid)
        fail(scope, STATUS_INTERNAL, "the sweep lost a solution that PicoSAT found");
    if (job->grids[0])
        best->grid = checked_copy(search, job->grids[0]);
    if (job->grids[1] && mpz_cmp_ui(job->count, 1) > 0)
        best->other = checked_copy(search, job->grids[1]);
    if (is_complete) {
        best->count = big_new(scope);
        mpz_set(best->count, job->count);
    }
}

static bool wants_ties(const Search *search) {
    return search->wanted == WANT_COUNT || search->wanted == WANT_TWO_GRIDS;
}

static void pass_on_incumbent(Search *search, Job *job) {
    search->least_score = search->optimizer.score + !wants_ties(search);
    job->least_score = search->optimizer.grid ? &search->least_score : NULL;
}

/* As in a race, what is left is taken at half the latest pace; but it is at least two more stages,
 * which may grow as the latest did. Threads add up the progress in any order, so it is rounded, at
 * a point that no fraction of the visits comes near. */
static double expected_steps(Search *search, const Job *job) {
    const double million = 1e6, done = floor(job->done * million + sqrt(0.1)) / million;
    const Mark before = search->mark;
    const double spent = (double)job->spent, stage = spent - before.spent;
    search->mark = (Mark){spent, stage, done};
    const double growth = fmin(stage / (1 + before.stage), MOST_GROWTH);
    return spent +
           stage * fmax(growth * growth, (1 - done) / fmax(done - before.done, 1 / million) / 2);
}

/* The nearer SAT is to its end, the larger its share. */
static void give_sat_a_turn(Scope *scope, Job *job) {
    Search *search = job->data;
    const double gap = fmin((double)optimizer_gap(&search->optimizer), WIDE_GAP);
    const double share = expected_steps(search, job) / (STEPS_PER_DECISION * gap * gap);
    const long long decisions = (long long)fmax(0, share - (double)search->decisions);
    search->decisions += decisions;
    if (optimizer_run(&search->optimizer, decisions))
        job_give_up(scope, job);
    pass_on_incumbent(search, job);
}

static bool sweep_finishes(Search *search, bool is_alone) {
    Scope *scope = scope_open(search->scope);
    Job job = {.engine = &sweep_engine,
               .problem = problem_new(scope, search->model, (Question){0}),
               .wants_grids = search->wanted >= WANT_GRID,
               .interlude = is_alone ? NULL : give_sat_a_turn,
               .data = search};
    /* Where ties are dropped, saved states would mean nothing without the grid that beat them. */
    job.run = search->wanted == WANT_COUNT ? search->options->run : NULL;
    pass_on_incumbent(search, &job);
    if (is_alone) {
        require_fit(scope, &sweep_engine, job.problem);
        job_run(scope, &job);
    }
    const bool finished = is_alone || job_try(scope, &job);
    if (finished)
        take_from_sweep(search, &job, wants_ties(search));
    scope_close(scope);
    return finished;
}

static void take_turns(Scope *scope, void *data) {
    Search *search = data;
    const Engine *engine = search->options->engine;
    const bool is_alone = engine == &sweep_engine;
    const bool is_hard = is_alone || !optimizer_run(&search->optimizer, FIRST_DECISIONS);
    if (is_hard && !is_alone)
        optimizer_narrow(&search->optimizer, break_turns(scope, search->model));
    if (is_hard && (is_alone || !engine) && sweep_finishes(search, is_alone))
        return;
    optimizer_run(&search->optimizer, LLONG_MAX);
    take_from_sat(search);
}

Best find_best(Scope *scope, const Model *model, const CountOptions *options, Wanted wanted) {
    Search search = {scope, model, options, wanted,
                     .optimizer = optimizer_new(scope, model, options->methods)};
    if (options->on_start)
        options->on_start(options->listener,
                          !options->engine ? "sat and sweep, in turns, on the objective"
                          : options->engine == &sweep_engine ? "sweep on the objective"
                                                             : "sat on the objective");
    optimizer_guard(scope, &search.optimizer, take_turns, &search);
    return search.best;
}

const Model *settle_by_best_engine(Scope *scope, const Model *model, Methods methods) {
    if (!has_open_objective(model))
        return model;
    return find_best(scope, model, &(CountOptions){.methods = methods}, WANT_VALUE).settled;
}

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
    racer_expect(racer, REFUTER_DELAY);
    mpz_ptr one = big_new(scope);
    mpz_set_ui(one, 1);
    Job job = {.engine = duel->problem->only_lines ? &symmetry_engine : &rows_engine,
               .problem = duel->problem,
               .limit = one,
               .allowance = REFUTER_STEPS};
    if (!job_try(scope, &job) || mpz_sgn(job.count) != 0)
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
