/* SAT and the sweep take turns, and the sweep drops the states that cannot reach SAT's best value
 * so far. Turns are measured in work and not in time, since they decide which optimal grid is
 * shown. */
#include "count/best.h"

#include "count/count.h"
#include "model/checker.h"

enum { FIRST_DECISIONS = 1000, STEPS_PER_DECISION = 1500 };

typedef struct {
    Scope *scope;
    const Model *model;
    const CountOptions *options;
    Wanted wanted;
    Optimizer *optimizer;
    long long least_score;   /* that the sweep need find */
    long long steps_matched; /* of the sweep's, by turns of SAT */
    Best best;
} Search;

static const int *checked_copy(const Search *search, const int *grid) {
    require_own_solution(search->scope, search->best.settled, grid, "the sweep");
    return COPY_ARRAY(search->scope, grid, search->model->site_count);
}

static void take_from_sat(Search *search) {
    const Incumbent incumbent = optimizer_incumbent(search->optimizer);
    search->best = (Best){.settled = optimizer_settled(search->scope, search->optimizer),
                          .grid = incumbent.grid};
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
    const Incumbent incumbent = optimizer_incumbent(search->optimizer);
    search->least_score = objective_score(search->model, incumbent.value) + !wants_ties(search);
    job->least_score = incumbent.grid ? &search->least_score : NULL;
}

static void give_sat_a_turn(Scope *scope, Job *job) {
    Search *search = job->data;
    const long long decisions = (job->spent - search->steps_matched) / STEPS_PER_DECISION;
    search->steps_matched += decisions * STEPS_PER_DECISION;
    if (optimizer_run(search->optimizer, decisions))
        job_give_up(scope, job);
    pass_on_incumbent(search, job);
}

static bool sweep_finishes(Search *search, bool is_alone) {
    Scope *scope = scope_open(search->scope);
    Job job = {.problem = problem_new(scope, search->model, (Question){0}),
               .wants_grids = search->wanted >= WANT_GRID,
               .checkpoint = is_alone ? NULL : give_sat_a_turn,
               .data = search};
    pass_on_incumbent(search, &job);
    if (is_alone) {
        require_fit(scope, &sweep_engine, job.problem);
        engine_run(scope, &sweep_engine, &job);
    }
    const bool finished = is_alone || (!engine_misfit(&sweep_engine, job.problem) &&
                                       engine_try(scope, &sweep_engine, &job));
    if (finished)
        take_from_sweep(search, &job, wants_ties(search));
    scope_close(scope);
    return finished;
}

static void take_turns(Scope *scope, void *data) {
    (void)scope;
    Search *search = data;
    const Engine *engine = search->options->engine;
    const bool is_alone = engine == &sweep_engine;
    if ((is_alone || (!engine && !optimizer_run(search->optimizer, FIRST_DECISIONS))) &&
        sweep_finishes(search, is_alone))
        return;
    optimizer_run(search->optimizer, LLONG_MAX);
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
    optimizer_guard(scope, search.optimizer, take_turns, &search);
    return search.best;
}

const Model *settle_by_best_engine(Scope *scope, const Model *model, Methods methods) {
    if (!has_open_objective(model))
        return model;
    return find_best(scope, model, &(CountOptions){.methods = methods}, WANT_VALUE).settled;
}
