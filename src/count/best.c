/* SAT goes on from where it stopped, while the sweep starts afresh with a growing allowance and
 * the best value that SAT has found, below which it drops its states. Turns are measured in work
 * and not in time, since they decide which optimal grid is shown. */
#include "count/best.h"

#include "count/choice.h"
#include "model/checker.h"

enum { FIRST_DECISIONS = 1000, FIRST_STEPS = 2000000, GROWTH = 4, MOST_ROUNDS = 16 };

typedef struct {
    Scope *scope;
    const Model *model;
    const CountOptions *options;
    Wanted wanted;
    Optimizer *optimizer;
    const Problem *problem; /* null once the sweep is out */
    Best best;
} Search;

static long long turned(const Model *model, long long value) {
    return model->objective.maximizes ? value : -value;
}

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
        *best = (Best){.settled = objective_held_at(scope, model, turned(model, job->best_score))};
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

/* If a tie with SAT's best is of no use, the sweep looks only for what is better. */
static bool try_sweep(Search *search, long long allowance) {
    const Incumbent incumbent = optimizer_incumbent(search->optimizer);
    const bool wants_ties = search->wanted == WANT_COUNT || search->wanted == WANT_TWO_GRIDS;
    const long long score = turned(search->model, incumbent.value) + !wants_ties;
    Job job = {.problem = search->problem,
               .known_score = incumbent.grid ? &score : NULL,
               .wants_grids = search->wanted >= WANT_GRID,
               .allowance = allowance};
    Scope *own = scope_open(search->scope);
    bool finished = true;
    if (allowance > 0)
        finished = engine_try(own, &sweep_engine, &job);
    else
        engine_run(own, &sweep_engine, &job);
    if (finished)
        take_from_sweep(search, &job, wants_ties);
    else if (!job.gave_up)
        search->problem = NULL;
    scope_close(own);
    return finished;
}

static void take_turns(Scope *scope, void *data) {
    Search *search = data;
    const Engine *engine = search->options->engine;
    if (engine == &sweep_engine) {
        search->problem = problem_new(scope, search->model, (Question){0});
        require_fit(scope, engine, search->problem);
        try_sweep(search, 0);
        return;
    }
    long long decisions = FIRST_DECISIONS, steps = FIRST_STEPS;
    for (int round = 0; !optimizer_run(search->optimizer, decisions); round++) {
        if (round == 0 && !engine)
            search->problem = problem_new(scope, search->model, (Question){0});
        if (search->problem && !engine_misfit(&sweep_engine, search->problem) &&
            try_sweep(search, steps))
            return;
        decisions *= round < MOST_ROUNDS ? GROWTH : 1;
        steps *= round < MOST_ROUNDS ? GROWTH : 1;
    }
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
