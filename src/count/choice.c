/* The structure of a problem says which engines fit, but not always which is best: a puzzle with
 * clues may have one solution, which SAT finds at once, or 10^20, which only a sweep can count. So
 * the engines that fit race, and the turn goes to the one that expects to finish soonest. All are
 * exact, so the count does not depend on the winner. */
#include "count/count.h"

#include "base/workers.h"
#include "count/backtrack/survey.h"

#include <math.h>
#include <string.h>

/* From the one that uses the most structure to the one that uses the least. */
static const Engine *const engines[] = {&symmetry_engine, &sweep_engine, &rows_engine,
                                        &backtrack_engine, &sat_engine};

enum { ENGINE_COUNT = COUNT_OF(engines), MOST_LISTED = 10000000 };
enum { FEW_STATES = 25 /* in bits */, HANDICAP = 7 };
enum { STEPS_PER_LISTED = 2500, SHORT_STEPS = 300000, MOST_TRIAL_STEPS = 500000000 };

static const double SECONDS_PER_STEP = 1e-8, SAT_HEAD_START = 0.03;

typedef struct {
    const Problem *problem; /* each of whose solutions stands for `factor` of those asked for */
    mpz_ptr factor, limit;
    mpz_ptr whole; /* the count, if a trial reached it; or null */
    struct Field *field;
    Job job;
} Entrant;

typedef struct Field {
    const CountOptions *options;
    bool has_clues;
    bool is_plain; /* the symmetry engine is at its best, and the others wait for it to fail */
    Entrant entrants[ENGINE_COUNT];
    int count;
    Entrant blanks[2];       /* with no job: as asked, and with the symbols named */
    double steps, solutions; /* by the survey for backtracking; infinite without one */
} Field;

const Engine *engine_named(const char *name) {
    for (int i = 0; name && i < ENGINE_COUNT; i++)
        if (strcmp(name, engines[i]->name) == 0)
            return engines[i];
    return NULL;
}

void require_fit(Scope *scope, const Engine *engine, const Problem *problem) {
    const char *misfit = engine_misfit(engine, problem);
    const Rule *rule = formula_beyond(problem->formula, engine->takes);
    if (misfit)
        fail_at(scope, problem->model->puzzle->position,
                "the %s engine does not fit this model: %s", engine->name,
                rule ? format_string(scope, "it does not take `%s`", rule->text) : misfit);
}

static Entrant entrant_new(Scope *scope, const Problem *problem, bool names_symbols, Field *field) {
    Entrant entrant = {problem, big_new(scope), .field = field};
    mpz_set_ui(entrant.factor, 1);
    if (names_symbols)
        entrant.problem = fix_symbol_names(scope, problem, entrant.factor);
    if (field->options->limit) {
        entrant.limit = big_new(scope);
        mpz_cdiv_q(entrant.limit, field->options->limit, entrant.factor);
    }
    return entrant;
}

/* Where the sweep fits, it does all that the search over rows would, and lists nothing. */
static bool is_worth_trying(const Engine *engine, const Problem *problem) {
    return !engine_misfit(engine, problem) &&
           (engine != &rows_engine || engine_misfit(&sweep_engine, problem)) &&
           (engine != &backtrack_engine || !problem->impossible);
}

static void take_survey(Scope *scope, void *data) {
    Entrant *entrant = data;
    Survey *survey = survey_new(scope, entrant->problem);
    if (!entrant->limit)
        survey_symmetry(scope, survey);
    entrant->job.survey = survey;
    entrant->field->steps = survey->steps;
    entrant->field->solutions = survey->solutions;
}

/* Without the memory for a survey, a race goes on without backtracking. */
static bool survey_fits(Scope *scope, Entrant *entrant) {
    const CountOptions *options = entrant->field->options;
    Scope *own = scope_open(scope);
    Failure failure;
    if (attempt(own, take_survey, entrant, &failure))
        return true;
    scope_close(own);
    if (!failure.out_of_memory || options->engine || options->shard.count > 0 || has_ranks(options))
        fail_with(scope, &failure);
    return false;
}

/* Givens would tell apart lines that the symmetry engine and SAT swap, which is worth more. */
static void add_entrant(Scope *scope, Field *field, const Problem *problem, const Engine *engine) {
    const CountOptions *options = field->options;
    Entrant *entrant = &field->entrants[field->count];
    const bool names_symbols =
        !problem->only_lines || (engine != &symmetry_engine && engine != &sat_engine);
    Entrant *like = &field->blanks[names_symbols];
    if (!like->problem)
        *like = entrant_new(scope, problem, names_symbols, field);
    *entrant = *like;
    entrant->job = (Job){.engine = engine,
                         .problem = entrant->problem,
                         .shard = options->shard,
                         .limit = entrant->limit,
                         .methods = options->methods,
                         .run = options->run,
                         .data = entrant};
    require_fit(scope, engine, entrant->problem);
    const bool surveys_now = engine == &backtrack_engine && !entrant->problem->impossible &&
                             (!field->has_clues || options->shard.count > 0);
    field->count += !surveys_now || survey_fits(scope, entrant);
}

static Field *gather_field(Scope *scope, const Problem *problem, const CountOptions *options) {
    Field *field = NEW(scope, Field);
    field->options = options;
    field->steps = field->solutions = INFINITY;
    field->has_clues = has_clues(problem);
    field->is_plain =
        !engine_misfit(&symmetry_engine, problem) && !field->has_clues && !options->limit;
    for (int i = 0; i < ENGINE_COUNT; i++)
        if (options->engine ? engines[i] == options->engine : is_worth_trying(engines[i], problem))
            add_entrant(scope, field, problem, engines[i]);
    return field;
}

static bool can_backtrack(const Field *field) {
    return field->steps < HOPELESS_STEPS;
}

/* To stop now is kinder than to list for years. False if nothing could be told. */
static bool weigh_listing(Scope *scope, Entrant *entrant, bool is_quick) {
    const Field *field = entrant->field;
    double solutions = can_backtrack(field) ? field->solutions
                                            : estimate_solutions(scope, entrant->problem, is_quick);
    if (entrant->limit)
        solutions = fmin(solutions, mpz_get_d(entrant->limit));
    if (solutions > MOST_LISTED)
        job_give_up(scope, &entrant->job);
    racer_expect(entrant->job.racer, solutions * STEPS_PER_LISTED * SECONDS_PER_STEP);
    return solutions > 0;
}

static void weigh_late(Scope *scope, Job *job) {
    weigh_listing(scope, job->data, false);
}

/* A search that looks hopeless may yet fall into parts, or soon reach a limit. With clues the
 * survey makes no terms, so it can wait until now. */
static void ready_backtracking(Scope *scope, Entrant *entrant) {
    const Field *field = entrant->field;
    if (!entrant->job.survey && !entrant->problem->impossible)
        take_survey(scope, entrant);
    if (field->steps < SHORT_STEPS || entrant->limit)
        return;
    entrant->job.allowance = can_backtrack(field) ? 0 : 10 * SHORT_STEPS;
    racer_expect(entrant->job.racer,
                 can_backtrack(field) ? field->steps * SECONDS_PER_STEP / scope_jobs(scope) : 1);
}

/* It wins by far or not at all, so a small share of the time will do. A sweep that is slow to plan
 * is far slower to run, and the symmetry engine pays for each symbol that the others name at once.
 */
static bool is_outsider(const Field *field, const Entrant *entrant) {
    const Engine *engine = entrant->job.engine;
    const Model *model = entrant->problem->model;
    if (engine == &sat_engine)
        return !field->has_clues && (can_backtrack(field) || !entrant->limit);
    if (engine == &symmetry_engine)
        return model->symbols.count > 2 * max_int(model->height, model->width);
    return engine == &sweep_engine && (field->has_clues || can_backtrack(field));
}

/* Most puzzles with clues have one solution, which SAT finds before any estimate could pay. */
static void run_racing(Scope *scope, void *data, int index, Racer *racer) {
    Field *field = data;
    Entrant *entrant = &field->entrants[index];
    Job *job = &entrant->job;
    const Engine *engine = job->engine;
    job->racer = racer;
    if (field->has_clues && engine != &sat_engine)
        racer_expect(racer, SAT_HEAD_START);
    if (is_outsider(field, entrant))
        racer_handicap(racer, HANDICAP);
    if (field->is_plain && engine != &symmetry_engine && engine != &backtrack_engine &&
        (engine != &sweep_engine || estimate_states(scope, entrant->problem) > FEW_STATES))
        racer_expect(racer, INFINITY);
    if (engine == &sat_engine &&
        !(is_outsider(field, entrant) && weigh_listing(scope, entrant, true)))
        job->interlude = weigh_late;
    if (engine == &backtrack_engine)
        ready_backtracking(scope, entrant);
    job_run(scope, job);
}

static Count result_of(Scope *scope, const Entrant *entrant, const char *reason) {
    Count count = {.number = big_new(scope),
                   .engine = entrant->job.engine,
                   .reason = reason,
                   .split = entrant->job.split};
    mpz_mul(count.number, entrant->job.count, entrant->factor);
    add_frequencies(scope, &count.frequencies, &entrant->job.frequencies);
    return count;
}

static Count run_alone(Scope *scope, Entrant *entrant, const char *reason) {
    const CountOptions *options = entrant->field->options;
    if (options->on_start)
        options->on_start(options->listener, entrant->job.engine->name);
    Scope *own = scope_open(scope);
    job_run(own, &entrant->job);
    const Count count = result_of(scope, entrant, options->engine ? "it was asked for" : reason);
    scope_close(own);
    return count;
}

static void announce(Scope *scope, const Field *field) {
    Text names = text_new(scope);
    for (int i = 0; i < field->count; i++)
        text_format(&names, "%s%s",
                    i == 0                 ? ""
                    : i + 1 < field->count ? ", "
                                           : " and ",
                    field->entrants[i].job.engine->name);
    text_add(&names, ", in turns");
    field->options->on_start(field->options->listener, names.bytes);
}

/* SAT is last in the field, and backtracking comes just before it. */
static int first_to_run(const Field *field) {
    if (field->steps < SHORT_STEPS)
        return field->count - 2;
    return field->has_clues ? field->count - 1 : 0;
}

/* Returns the one to raise if nothing wins. */
static const Failure *describe_failures(Scope *scope, const Field *field, const Failure *failures,
                                        Text *history) {
    const Failure *last = &failures[field->count - 1];
    for (int i = 0; i < field->count; i++) {
        const Job *job = &field->entrants[i].job;
        if (failures[i].status == STATUS_INTERNAL)
            fail_with(scope, &failures[i]);
        if (failures[i].status == STATUS_OK || job->gave_up)
            continue;
        last = &failures[i];
        text_format(history, "; %s failed (%s)", job->engine->name, last->message);
    }
    return last;
}

/* If SAT ran out of memory while the others held some, it has a try alone. */
static Count run_race(Scope *scope, Field *field) {
    Failure failures[ENGINE_COUNT];
    const int sat = field->count - 1;
    const Job unstarted = field->entrants[sat].job;
    Scope *track = scope_open(scope);
    int winner = race(track, field->count, first_to_run(field), run_racing, field, failures);
    Text history = text_new(scope);
    const Failure *failure = describe_failures(scope, field, failures, &history);
    if (winner == NO_WINNER && failures[sat].out_of_memory) {
        field->entrants[0] = field->entrants[sat];
        field->entrants[0].job = unstarted;
        field->entrants[0].job.data = field->entrants;
        winner = race(track, 1, 0, run_racing, field, &(Failure){0});
    }
    if (winner == NO_WINNER)
        fail_with(scope, failure);
    const Entrant *entrant = &field->entrants[winner];
    const Engine *engine = entrant->job.engine;
    const char *reason =
        engine == &sat_engine && history.length > 0 ? "it needs little memory" : engine->strength;
    const Count count =
        result_of(scope, entrant, format_string(scope, "%s%s", reason, history.bytes));
    scope_close(track);
    return count;
}

/* Whether the whole count takes no more steps; the entrant then keeps it. Memory differs among
 * machines, so a lack of it must not pass for an answer. */
static bool sweeps_within(Scope *scope, Entrant *entrant, double steps) {
    if (entrant->job.engine != &sweep_engine)
        return false;
    Job trial = {.engine = &sweep_engine,
                 .problem = entrant->problem,
                 .allowance = 1 + (long long)fmin(steps, MOST_TRIAL_STEPS)};
    Scope *own = scope_open(scope);
    Failure failure;
    if (attempt(own, job_run, &trial, &failure))
        mpz_mul(entrant->whole = big_new(scope), trial.count, entrant->factor);
    else if (!trial.gave_up && failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    scope_close(own);
    return entrant->whole;
}

/* All shards must choose alike, on any machine, so they go by estimates and steps. One engine that
 * lists is weighed against the first, which does not. Hard puzzles with clues need SAT's learning.
 */
static Entrant *choose_without_clock(Scope *scope, Field *field) {
    Entrant *first = field->entrants, *sat = &field->entrants[field->count - 1];
    if (field->count == 1 || field->is_plain)
        return first;
    const bool backtracks = can_backtrack(field) && (!field->has_clues || field->solutions > 0 ||
                                                     field->steps < MOST_TRIAL_STEPS);
    const double solutions = backtracks ? 0 : estimate_solutions(scope, first->problem, false);
    const double listing = backtracks ? field->steps : solutions * STEPS_PER_LISTED;
    if (solutions > MOST_LISTED)
        return first;
    if ((!backtracks || listing / 4 > MOST_TRIAL_STEPS || first->job.engine != &sweep_engine) &&
        estimate_states(scope, first->problem) < fmax(log2(1 + listing), FEW_STATES))
        return first;
    if (sweeps_within(scope, first, backtracks || field->has_clues ? listing / 4 : INFINITY))
        return first;
    return backtracks ? sat - 1 : sat;
}

/* If choosing took the whole count, that falls to the first shard. */
static Count count_shard(Scope *scope, const Problem *problem, Field *field) {
    Entrant *entrant = choose_without_clock(scope, field);
    const Engine *engine = entrant->job.engine;
    Count count = {.number = entrant->whole, .engine = engine, .reason = engine->strength};
    if (!entrant->whole)
        count = run_alone(scope, entrant, engine->strength);
    else if (field->options->shard.index > 0)
        mpz_set_ui(count.number, 0);
    count.problem = model_fingerprint(scope, problem->model, true);
    count.split = hash_add(count.split, model_fingerprint(scope, entrant->problem->model, true));
    return count;
}

Count count_problem(Scope *scope, const Problem *problem, const CountOptions *options) {
    Field *field = gather_field(scope, problem, options);
    if (options->shard.count > 0 || has_ranks(options))
        return count_shard(scope, problem, field);
    if (field->count == 1)
        return run_alone(scope, field->entrants, "no other takes these rules");
    if (options->on_start)
        announce(scope, field);
    return run_race(scope, field);
}
