/* The structure of a problem says which engines fit, but not always which is best: a puzzle with
 * clues may have one solution, which SAT finds at once, or 10^20, which only a sweep can count. So
 * the engines that fit race. One that is sure to need long lets the others have that time first.
 * All are exact, so the count does not depend on the winner. */
#include "count/count.h"

#include "base/workers.h"

#include <math.h>
#include <string.h>

/* From the one that uses the most structure to the one that uses the least. */
static const Engine *const engines[] = {&symmetry_engine, &sweep_engine, &rows_engine, &sat_engine};

enum { ENGINE_COUNT = COUNT_OF(engines), MOST_LISTED = 10000000 };
enum { FEW_STATES = 25, MOST_SHARDED_STATES = 48 }; /* in bits */

static const double LEAST_SECONDS_PER_SOLUTION = 25e-6;

typedef struct {
    const CountOptions *options;
    const Engine *engine;
    const Problem *problem; /* each of whose solutions stands for `factor` of those asked for */
    mpz_ptr factor, limit;
    bool is_outclassed; /* unless it has few states */
    bool has_clues;
    Racer *racer;
    Job job;
} Entrant;

typedef struct {
    Entrant entrants[ENGINE_COUNT];
    int count;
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

/* Givens would tell apart lines that the symmetry engine and SAT swap, which is worth more. */
static Entrant entrant_new(Scope *scope, const Problem *problem, const Engine *engine,
                           const CountOptions *options) {
    Entrant entrant = {options, engine, problem, big_new(scope), .has_clues = has_clues(problem)};
    mpz_set_ui(entrant.factor, 1);
    if (!problem->only_lines || engine == &sweep_engine || engine == &rows_engine)
        entrant.problem = fix_symbol_names(scope, problem, entrant.factor);
    if (options->limit) {
        entrant.limit = big_new(scope);
        mpz_cdiv_q(entrant.limit, options->limit, entrant.factor);
    }
    return entrant;
}

/* Where the sweep fits, it does all that the search over rows would, and lists nothing. */
static bool is_worth_trying(const Engine *engine, const Problem *problem) {
    return !engine_misfit(engine, problem) &&
           (engine != &rows_engine || engine_misfit(&sweep_engine, problem));
}

/* To stop now is kinder than to list for years. False if nothing could be told. */
static bool weigh_listing(Scope *scope, Entrant *entrant, bool is_quick) {
    double solutions = estimate_solutions(scope, entrant->problem, is_quick);
    if (entrant->limit)
        solutions = fmin(solutions, mpz_get_d(entrant->limit));
    if (solutions > MOST_LISTED)
        job_give_up(scope, &entrant->job);
    racer_wait(entrant->racer, solutions * LEAST_SECONDS_PER_SOLUTION);
    return solutions > 0;
}

static void weigh_late(Scope *scope, Job *job) {
    weigh_listing(scope, job->data, false);
}

static void run_entrant(Scope *scope, Entrant *entrant, bool weighs_late) {
    const CountOptions *options = entrant->options;
    entrant->job = (Job){.engine = entrant->engine,
                         .problem = entrant->problem,
                         .shard = options->shard,
                         .limit = entrant->limit,
                         .methods = options->methods,
                         .checkpoint = weighs_late ? weigh_late : NULL,
                         .data = entrant};
    job_run(scope, &entrant->job);
}

static void run_racing(Scope *scope, void *data, int index, Racer *racer) {
    Entrant *entrant = &((Field *)data)->entrants[index];
    entrant->racer = racer;
    if (entrant->is_outclassed &&
        (entrant->engine != &sweep_engine || estimate_states(scope, entrant->problem) > FEW_STATES))
        racer_wait(racer, INFINITY);
    /* Most puzzles with clues have too few solutions for an estimate to pay. */
    const bool lists = entrant->engine == &sat_engine;
    const bool may_be_few = entrant->has_clues || entrant->options->limit;
    run_entrant(scope, entrant, lists && (may_be_few || !weigh_listing(scope, entrant, true)));
}

static Count result_of(Scope *scope, const Entrant *entrant, const char *reason) {
    Count count = {.number = big_new(scope),
                   .engine = entrant->engine,
                   .reason = reason,
                   .split = entrant->job.split};
    mpz_mul(count.number, entrant->job.count, entrant->factor);
    add_frequencies(scope, &count.frequencies, &entrant->job.frequencies);
    return count;
}

static Count run_alone(Scope *scope, Entrant *entrant, const char *reason) {
    require_fit(scope, entrant->engine, entrant->problem);
    if (entrant->options->on_start)
        entrant->options->on_start(entrant->options->listener, entrant->engine->name);
    Scope *own = scope_open(scope);
    run_entrant(own, entrant, false);
    const Count count =
        result_of(scope, entrant, entrant->options->engine ? "it was asked for" : reason);
    scope_close(own);
    return count;
}

static Field gather_field(Scope *scope, const Problem *problem, const CountOptions *options) {
    const bool is_plain = !engine_misfit(&symmetry_engine, problem) && !has_clues(problem);
    Field field = {.count = 0};
    for (int i = 0; i < ENGINE_COUNT; i++) {
        if (options->engine ? engines[i] != options->engine : !is_worth_trying(engines[i], problem))
            continue;
        Entrant *entrant = &field.entrants[field.count++];
        const bool is_like_first = entrant > field.entrants && !problem->only_lines;
        *entrant =
            is_like_first ? field.entrants[0] : entrant_new(scope, problem, engines[i], options);
        entrant->engine = engines[i];
        entrant->is_outclassed = is_plain && i > 0 && !options->limit;
    }
    return field;
}

static void announce(Scope *scope, const Field *field, const CountOptions *options) {
    Text names = text_new(scope);
    for (int i = 0; i < field->count; i++)
        text_format(&names, "%s%s",
                    i == 0                 ? ""
                    : i + 1 < field->count ? ", "
                                           : " and ",
                    field->entrants[i].engine->name);
    text_add(&names, ", in turns");
    options->on_start(options->listener, names.bytes);
}

/* SAT is last in the field. If memory ran out while the others held some, it has a try alone. */
static Count run_race(Scope *scope, Field *field) {
    Failure failures[ENGINE_COUNT];
    const int sat = field->count - 1;
    Scope *track = scope_open(scope);
    int winner = race(track, field->count, field->entrants[sat].has_clues ? sat : 0, run_racing,
                      field, failures);
    Text history = text_new(scope);
    const Failure *last = NULL;
    for (int i = 0; i < field->count; i++) {
        if (failures[i].status == STATUS_INTERNAL)
            fail_with(scope, &failures[i]);
        if (failures[i].status == STATUS_OK || field->entrants[i].job.gave_up)
            continue;
        last = &failures[i];
        text_format(&history, "; %s failed (%s)", field->entrants[i].engine->name, last->message);
    }
    const bool is_fallback = winner == NO_WINNER || (winner == sat && history.length > 0);
    if (winner == NO_WINNER && failures[sat].out_of_memory) {
        *field = (Field){{field->entrants[sat]}, 1};
        winner = race(track, 1, 0, run_racing, field, &(Failure){0});
    }
    if (winner == NO_WINNER)
        fail_with(scope, last ? last : &failures[sat]);
    const Entrant *entrant = &field->entrants[winner];
    const char *reason = is_fallback ? "it needs little memory" : entrant->engine->strength;
    const Count count =
        result_of(scope, entrant, format_string(scope, "%s%s", reason, history.bytes));
    scope_close(track);
    return count;
}

/* All shards must choose alike, on any machine, so they go by the structure alone. */
static Count count_shard(Scope *scope, const Problem *problem, Field *field) {
    Entrant *first = field->entrants;
    const bool is_wide = field->count > 1 &&
                         (first->has_clues || (problem->formula->kinds && !problem->only_lines)) &&
                         estimate_states(scope, first->problem) > MOST_SHARDED_STATES;
    Entrant *entrant = is_wide ? &field->entrants[field->count - 1] : first;
    Count count = run_alone(scope, entrant,
                            is_wide ? "too many constraints are open at once to sweep"
                                    : entrant->engine->strength);
    count.problem = model_fingerprint(scope, problem->model, true);
    count.split = hash_add(count.split, model_fingerprint(scope, entrant->problem->model, true));
    return count;
}

Count count_problem(Scope *scope, const Problem *problem, const CountOptions *options) {
    Field field = gather_field(scope, problem, options);
    if (options->shard.count > 0)
        return count_shard(scope, problem, &field);
    if (field.count == 1)
        return run_alone(scope, field.entrants, "no other takes these rules");
    if (options->on_start)
        announce(scope, &field, options);
    return run_race(scope, &field);
}
