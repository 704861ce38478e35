/* The structure of the model says which engines fit, but not always which is best: a puzzle with
 * clues may have one solution, which SAT finds at once, or 10^20, which only a sweep can count. So
 * the engines that fit take turns with growing allowances, until one finishes. All are exact, so
 * the count does not depend on which one that is. */
#include "count/count.h"

#include "base/random.h"
#include "base/unicode.h"
#include "count/estimate.h"
#include "count/renaming.h"

#include <string.h>

/* From the one that uses the most structure to the one that uses the least. */
static const Engine *const engines[] = {&symmetry_engine, &sweep_engine, &rows_engine, &sat_engine};

enum { ENGINE_COUNT = COUNT_OF(engines), ROUNDS = 4, ROUND_GROWTH = 4 };

/* Under a low limit SAT is sure to end soon, so its turns are this much longer. */
enum { LIMIT_HEAD_START = 16 };

static const Allowance unbounded = {0, 0, 0};
static const Allowance glance_at_open_grid = {1000000, 500, 200000};
static const Allowance glance_at_clues = {100000, 2000, 3000000};
static const Allowance first_round = {20000000, 10000, 3000000};

typedef struct {
    Scope *scope;
    const Problem *problem;
    CountOptions options;
    bool has_clues;
    bool in_play[ENGINE_COUNT];
    Failure failure; /* of the last engine to leave the play */
    Text history;    /* of those that left it */
    Count count;
} Chooser;

typedef struct {
    const Engine *engine;
    Job job;
} Try;

const Engine *engine_named(Scope *scope, const char *name) {
    const char *names[ENGINE_COUNT + 1] = {"auto"};
    for (int i = 0; i < ENGINE_COUNT; i++) {
        if (strcmp(name, engines[i]->name) == 0)
            return engines[i];
        names[i + 1] = engines[i]->name;
    }
    if (strcmp(name, names[0]) != 0)
        fail(scope, STATUS_BAD_INPUT, "unknown engine `%s`%s",
             printable_string(scope, span_of(name)),
             suggest_word(scope, span_of(name), names, COUNT_OF(names)));
    return NULL;
}

static void run_try(Scope *scope, void *data) {
    Try *try = data;
    try->engine->count(scope, &try->job);
}

/* If it did not finish, `failure` says why: STATUS_OK if it only used up its allowance. */
static bool try_engine(Chooser *chooser, const Engine *engine, Allowance allowance,
                       Failure *failure) {
    const CountOptions *options = &chooser->options;
    Scope *scope = scope_open(chooser->scope);
    Try try = {engine,
               {.scope = scope,
                .problem = chooser->problem,
                .shard = {options->shard.index, max_int(1, options->shard.count)},
                .limit = options->limit,
                .methods = options->methods,
                .allowance = allowance,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .count = chooser->count.number}};
    mpz_set_ui(try.job.count, 0);
    const bool finished = attempt(scope, run_try, &try, failure);
    pthread_mutex_destroy(&try.job.lock);
    scope_close(scope);
    if (atomic_load(&try.job.gave_up))
        *failure = (Failure){.status = STATUS_OK};
    chooser->count.engine = engine;
    chooser->count.split = try.job.split;
    return finished;
}

static void run_only(Chooser *chooser, const Engine *engine, const char *reason) {
    const char *misfit = engine_misfit(engine, chooser->problem);
    if (misfit)
        fail_at(chooser->scope, chooser->problem->model->puzzle->position,
                "the %s engine does not fit this model: %s", engine->name, misfit);
    if (!try_engine(chooser, engine, unbounded, &chooser->failure))
        fail_with(chooser->scope, &chooser->failure);
    chooser->count.reason = reason;
}

/* An engine that runs out of memory, or finds the model too large, leaves it to the others. */
static bool play_round(Chooser *chooser, Allowance allowance, bool with_sat) {
    for (int i = 0; i < ENGINE_COUNT; i++) {
        Failure failure;
        if (!chooser->in_play[i] || (engines[i] == &sat_engine && !with_sat))
            continue;
        if (try_engine(chooser, engines[i], allowance, &failure))
            return true;
        check_stop(chooser->scope);
        if (failure.status == STATUS_OK)
            continue;
        chooser->in_play[i] = false;
        chooser->failure = failure;
        text_format(&chooser->history, "; %s failed (%s)", engines[i]->name, failure.message);
    }
    return false;
}

/* Where the sweep fits, it does all that the search over rows would, and lists nothing. */
static bool is_worth_trying(const Engine *engine, const Problem *problem) {
    return engine == &rows_engine ? engine_misfit(&sweep_engine, problem) != NULL
                                  : engine_misfit(engine, problem) == NULL;
}

static bool has_low_limit(const Chooser *chooser) {
    return chooser->options.limit && mpz_cmp_ui(chooser->options.limit, MOST_LISTED) <= 0;
}

/* An open grid with a narrow frontier goes to the sweep even with few solutions, as queens do. */
static bool sat_may_win(const Chooser *chooser) {
    if (has_low_limit(chooser))
        return true;
    const CountEstimate estimate = estimate_count(chooser->scope, chooser->problem);
    return !estimate.is_crowded && (chooser->has_clues || !estimate.is_narrow);
}

static bool play_growing_rounds(Chooser *chooser) {
    const bool with_sat = sat_may_win(chooser);
    /* With scattered givens, symmetry may be far better than the sweep or far worse. */
    const bool has_rivals = with_sat || (chooser->has_clues && chooser->problem->only_lines);
    Allowance allowance = first_round;
    if (has_low_limit(chooser))
        allowance.solutions *= LIMIT_HEAD_START;
    for (int round = 0; has_rivals && round < ROUNDS; round++) {
        if (play_round(chooser, allowance, with_sat))
            return true;
        allowance.steps *= ROUND_GROWTH;
        allowance.solutions *= ROUND_GROWTH;
        allowance.decisions *= ROUND_GROWTH;
    }
    return false;
}

static bool take_turns(Chooser *chooser) {
    const bool is_plain = chooser->problem->only_lines && !chooser->has_clues;
    const Allowance glance = chooser->has_clues ? glance_at_clues : glance_at_open_grid;
    const bool is_open_race = !is_plain || chooser->options.limit;
    if (play_round(chooser, glance, is_open_race) || (is_open_race && play_growing_rounds(chooser)))
        return true;
    if (play_round(chooser, unbounded, false))
        return true;
    /* To stop now is kinder than to list for years. */
    const bool is_listable =
        has_low_limit(chooser) || !estimate_count(chooser->scope, chooser->problem).is_crowded;
    return is_listable && play_round(chooser, unbounded, true);
}

static void choose_by_trying(Chooser *chooser) {
    for (int i = 0; i < ENGINE_COUNT; i++)
        chooser->in_play[i] = is_worth_trying(engines[i], chooser->problem);
    if (!take_turns(chooser))
        fail_with(chooser->scope, &chooser->failure);
    const Engine *engine = chooser->count.engine;
    const bool by_default = engine == &sat_engine && chooser->history.length > 0;
    chooser->count.reason = format_string(chooser->scope, "%s%s",
                                          by_default ? "it needs little memory" : engine->strength,
                                          chooser->history.bytes);
}

/* All shards must choose alike, on any machine, so they go by the structure alone. */
static void choose_for_shard(Chooser *chooser) {
    const Problem *problem = chooser->problem;
    if (chooser->has_clues && !estimate_count(chooser->scope, problem).is_narrow) {
        run_only(chooser, &sat_engine, "the puzzle has clues, and too many open tallies to sweep");
        return;
    }
    int first = 0;
    while (!is_worth_trying(engines[first], problem))
        first++;
    run_only(chooser, engines[first], engines[first]->strength);
}

/* For a problem whose every solution stands for `factor`. */
static mpz_srcptr reduced_limit(Scope *scope, mpz_srcptr limit, mpz_srcptr factor) {
    if (!limit)
        return NULL;
    mpz_ptr reduced = big_new(scope);
    mpz_cdiv_q(reduced, limit, factor);
    return reduced;
}

Count count_solutions(Scope *scope, const Model *model, const CountOptions *options) {
    const Problem *problem = problem_new(scope, model);
    mpz_ptr factor = big_new(scope);
    Chooser chooser = {.scope = scope,
                       .problem = fix_symbol_names(scope, problem, factor),
                       .options = *options,
                       .has_clues = has_clues(problem),
                       .history = text_new(scope),
                       .count.number = big_new(scope)};
    chooser.options.limit = reduced_limit(scope, options->limit, factor);
    if (options->engine)
        run_only(&chooser, options->engine, "it was asked for");
    else if (options->shard.count > 0)
        choose_for_shard(&chooser);
    else
        choose_by_trying(&chooser);
    Count count = chooser.count;
    mpz_mul(count.number, count.number, factor);
    count.at_limit = options->limit && mpz_cmp(count.number, options->limit) >= 0;
    if (count.at_limit)
        mpz_set(count.number, options->limit);
    if (options->shard.count > 0) {
        count.problem = problem_fingerprint(problem);
        count.split = hash_add(count.split, problem_fingerprint(chooser.problem));
    }
    return count;
}
