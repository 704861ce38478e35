/* What a walk will meet, from a sweep that cuts its states back at random after every visit.
 *
 * For the solutions, a state is kept in proportion to its ways, so the sum is right on average.
 *
 * For the states, two samples go through the walk apart. If they have a and b states and share m,
 * there are about ab/m. The guess must err on the low side, which is the safe one for giving up. So
 * m is raised by its likely error; and samples favour some states, and meet too often anyway.
 * Samples of r states can tell of some r² at most. */
#include "count/sweep/stage.h"

#include "count/count.h"
#include "solve/incremental.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A sweep must have earned the time that the samples take, or be short of memory. */
enum { LEAST_STATES = 1 << 14, STATES_PER_SAMPLED = 256, LEAST_SAMPLE = 4096 };

/* The most by which a forecast is thought to fall short. */
enum { MOST_SHORTFALL = 16 };

static const double MIB = 1 << 20;

typedef struct {
    Table states, spare; /* each with a weight */
    int room, total;     /* of the weights that go on, and of all */
    bool adds_weights;   /* of the ways into a state; else each state has 1 */
    double scale;        /* the ways that a unit of weight stands for */
    Word *key;
    Random random;
} Sample;

static Sample sample_new(Scope *scope, const Walk *walk, int room, bool adds_weights, int seed) {
    Sample sample = {
        table_new(scope, walk->words, 1),    table_new(scope, 0, 0), room, 1, adds_weights, 1,
        NEW_ARRAY(scope, Word, walk->words), {(uint64_t)seed}};
    *table_insert(&sample.states, sample.key, walk->words, 1) = 1;
    return sample;
}

/* False if no state is left. */
static bool advance(Scope *outer, Sample *sample, const Walk *walk, int position) {
    check_stop(outer);
    Scope *scope = scope_open(outer);
    const Step step = step_new(scope, walk, position);
    const Table from = sample->states;
    const int total = sample->total, room = min_int(sample->room, total), words = walk->words;
    sample->states = sample->spare;
    sample->spare = from;
    table_reset(&sample->states, words, 1, 2 * (size_t)room);
    sample->scale *= (double)total / room;
    sample->total = 0;
    for (size_t i = 0; i < from.count; i++) {
        const Word share = *table_value(&from, i) * (Word)room;
        const Word kept = (share + (Word)random_below(&sample->random, total)) / (Word)total;
        FOR_EACH (const Move, move, step)
            if (kept > 0 && apply_move(move, table_key(&from, i), sample->key, words)) {
                Word *weight = table_insert(&sample->states, sample->key, words, 1);
                const Word added = sample->adds_weights || *weight == 0 ? kept : 0;
                *weight += added;
                sample->total += (int)added;
            }
    }
    scope_close(scope);
    return sample->total > 0;
}

enum { MOST_SAMPLES = 1024, WORK = 2000000, QUICK_STEPS = 30000 };

static double sample_solutions(Scope *scope, const Walk *walk) {
    const int symbols = max_int(2, walk->problem->model->symbols.count);
    const int room = min_int(MOST_SAMPLES, 1 + WORK / walk->length / symbols / walk->words);
    Sample sample = sample_new(scope, walk, room, true, 0);
    for (int position = 0; position < walk->length; position++)
        if (!advance(scope, &sample, walk, position))
            return 0;
    return sample.scale * sample.total;
}

enum { EASY_DECISIONS = 20000, MOST_FORKS = 40, CAUTION = 16 };

/* Knuth's estimate along one random path, which SAT keeps clear of dead ends. It doubles at every
 * fork. One path may overshoot, so it is scaled down. */
static double probe_solutions(Scope *scope, const Model *model) {
    Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
    IncrementalSolver *solver = incremental_new(encoding);
    SatResult result = incremental_solve(solver, NULL, 0, EASY_DECISIONS);
    if (result != SAT_SATISFIABLE)
        return 0;
    Random random = {0};
    const int *path = COPY_ARRAY(scope, solver->grid, model->site_count);
    int forks = 0, site = first_site(&model->geometry);
    while (site < model->site_count && forks < MOST_FORKS && result != SAT_UNKNOWN) {
        const int differs =
            path[site] < 0 ? FALSE_LITERAL : -cell_literal(encoding, site, path[site]);
        result = incremental_solve(solver, &differs, 1, EASY_DECISIONS);
        forks += result == SAT_SATISFIABLE;
        const bool turns_off = result == SAT_SATISFIABLE && random_below(&random, 2);
        CLAUSE(encoding->cnf, turns_off ? differs : -differs);
        path = turns_off ? COPY_ARRAY(scope, solver->grid, model->site_count) : path;
        site += !turns_off;
    }
    return exp2(forks) / CAUTION;
}

/* A sample needs no narrow state, so any order will do that closes constraints early. But all of it
 * may come to dead ends, as among long loops. */
double estimate_solutions(Scope *scope, const Problem *problem, bool is_quick) {
    const Route route = {problem->model->width > problem->model->height ? BY_COLUMNS : BY_ROWS,
                         NULL, problem->question.images, is_quick ? QUICK_STEPS : 0};
    Scope *scratch = scope_open(scope);
    const Walk *walk = can_walk(problem) ? walk_new(scratch, problem, route) : NULL;
    double solutions = walk ? sample_solutions(scratch, walk) : 0;
    if (walk && solutions == 0 && !is_quick)
        solutions = probe_solutions(scratch, problem->model);
    scope_close(scratch);
    return solutions;
}

static double forecast_states(Scope *outer, const Walk *walk, int room) {
    Scope *scope = scope_open(outer);
    Sample one = sample_new(scope, walk, room, false, 0);
    Sample other = sample_new(scope, walk, room, false, 1);
    double most = 0;
    for (int position = 0; position < walk->length; position++) {
        if (!advance(scope, &one, walk, position) || !advance(scope, &other, walk, position))
            break;
        int meetings = 0;
        for (size_t i = 0; i < one.states.count; i++)
            meetings += table_find(&other.states, table_key(&one.states, i)) >= 0;
        most = fmax(most, (double)one.total * other.total / (meetings + 3 * sqrt(meetings) + 6));
    }
    scope_close(scope);
    return most;
}

static double bytes_forecast(const Sweep *sweep) {
    return sweep->forecast * entry_words(&sweep->layout) * sizeof(Word);
}

/* Samples know nothing of a rival's bounds or of shards, and a trial must end by its steps. */
static bool can_forecast(const Job *job) {
    return !job->interlude && !job->least_score && job->allowance == 0 && job->shard.count == 1;
}

void foresee_memory(Scope *scope, Sweep *sweep) {
    Budget *budget = scope_budget(scope);
    if (sweep->states < LEAST_STATES || budget->memory_limit == 0 || !can_forecast(sweep->job))
        return;
    const size_t limit = budget_memory_limit(budget);
    const double too_many =
        2.0 * (double)limit * sweep->ranks->count / entry_words(&sweep->layout) / sizeof(Word);
    const double enough = 4 * fmax(LEAST_SAMPLE, sqrt(too_many));
    const double earned = (double)sweep->states / sweep->ranks->count / STATES_PER_SAMPLED;
    const double room = budget->memory_used > limit / 8 ? enough : fmin(enough, earned);
    if (room < LEAST_SAMPLE || room < 2 * sweep->sampled)
        return;
    sweep->forecast = forecast_states(scope, sweep->walk, (int)room);
    const bool is_settled = MOST_SHORTFALL * sweep->forecast < fmin(room * room, too_many);
    sweep->sampled = is_settled ? INFINITY : room;
    if (sweep->forecast <= too_many)
        return;
    Failure failure = no_memory;
    snprintf(failure.message, sizeof failure.message, "out of memory: the limit is %zu MiB",
             limit >> 20);
    fail_with(scope, &failure);
}

void fail_sweep(Scope *scope, const Sweep *sweep, Failure *failure) {
    const double limit = (double)budget_memory_limit(scope_budget(scope)) * sweep->ranks->count;
    const double bytes = bytes_forecast(sweep);
    const bool is_large = bytes >= 10 * 1024 * MIB;
    const size_t length = strlen(failure->message), room = sizeof failure->message - length;
    if (failure->out_of_memory && bytes > limit)
        snprintf(failure->message + length, room,
                 "; the sweep needs about %.0f %s or more, for %.1g states",
                 ceil(bytes / (is_large ? 1024 * MIB : MIB)), is_large ? "GiB" : "MiB",
                 sweep->forecast);
    else if (failure->out_of_memory && sweep->states >= LEAST_STATES)
        snprintf(failure->message + length, room, "; the sweep had %lld states, %d%% of the way",
                 sweep->states, 100 * sweep->stage.first / sweep->walk->length);
    fail_with(scope, failure);
}
