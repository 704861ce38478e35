/* How many states a sweep will come to hold, by capture and recapture.
 *
 * Two samples go through the walk apart, each cut back at random after every visit. If they have a
 * and b states and share m, there are about ab/m. The guess must err on the low side, which is the
 * safe one for giving up. So m is raised by its likely error; and samples favour some states, and
 * meet too often anyway. Samples of r states can tell of some r² at most. */
#include "count/sweep/stage.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A sweep must have earned the time that the samples take, or be short of memory. */
enum { LEAST_STATES = 1 << 14, STATES_PER_SAMPLED = 256, LEAST_SAMPLE = 4096 };

/* The most by which a forecast is thought to fall short. */
enum { MOST_SHORTFALL = 16 };

static const double MIB = 1 << 20;

typedef struct {
    Table tables[2];
    Random random;
} Sample;

/* Returns the states that it reaches. */
static const Table *advance(Sample *sample, const Step *step, int turn, int room, Word *key) {
    const Table *from = &sample->tables[turn];
    Table *to = &sample->tables[!turn];
    const int words = from->key_words, count = (int)from->count;
    table_reset(to, words, 0, 2 * (size_t)min_int(room, count));
    for (int i = 0; i < count; i++)
        if (count <= room || random_below(&sample->random, count) < room)
            FOR_EACH (const Move, move, *step)
                if (apply_move(move, table_key(from, (size_t)i), key, words))
                    table_insert(to, key, words, 0);
    return to;
}

static double forecast_states(Scope *outer, const Walk *walk, int room) {
    Scope *scope = scope_open(outer);
    Word *key = NEW_ARRAY(scope, Word, walk->words);
    Sample samples[2];
    for (int i = 0; i < 2; i++) {
        samples[i] =
            (Sample){{table_new(scope, walk->words, 0), table_new(scope, 0, 0)}, {(uint64_t)i}};
        table_intern(samples[i].tables, key);
    }
    double most = 0;
    for (int position = 0; position < walk->length; position++) {
        check_stop(scope);
        Scope *scratch = scope_open(scope);
        const Step step = step_new(scratch, walk, position);
        const Table *one = advance(&samples[0], &step, position % 2, room, key);
        const Table *other = advance(&samples[1], &step, position % 2, room, key);
        scope_close(scratch);
        if (one->count == 0 || other->count == 0)
            break;
        int meetings = 0;
        for (size_t i = 0; i < one->count; i++)
            meetings += table_find(other, table_key(one, i)) >= 0;
        most = fmax(most, (double)one->count * (double)other->count /
                              (meetings + 3 * sqrt(meetings) + 6));
    }
    scope_close(scope);
    return most;
}

static double bytes_forecast(const Sweep *sweep) {
    return sweep->forecast * entry_words(&sweep->layout) * sizeof(Word);
}

/* Samples know nothing of a rival's bounds or of shards, and a trial must end by its steps. */
static bool can_forecast(const Job *job) {
    return !job->checkpoint && !job->least_score && job->allowance == 0 && job->shard.count == 1;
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
