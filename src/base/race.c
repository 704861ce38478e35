#include "base/workers.h"

#include <math.h>
#include <time.h>

static const double SHORTEST_TURN = 0.003, TURN_GROWTH = 1.0 / 16;
static const double PACE_STRETCH = 1.25, MOST_FORESIGHT = 10;

typedef struct Race Race;

struct Racer {
    Race *race;
    int index;
    Referee referee;
    Scope *scope;
    pthread_t thread;
    bool has_thread, is_out;
    double seconds, handicap, expected;
    _Atomic double done;
    double done_at_mark, seconds_at_mark;
};

struct Race {
    RacerWork *work;
    void *data;
    Failure *failures;
    Racer racers[MOST_RACERS];
    int count, first;
    pthread_mutex_t lock;
    pthread_cond_t turn_passed;
    atomic_int turn, winner;
    double start, turn_start, busy_at_turn_start;
    _Atomic double turn_end;
};

static void *run_racer(void *data);

static bool is_last(const Racer *racer) {
    return racer->index == racer->race->count - 1;
}

static double prospect(const Racer *racer) {
    return racer->expected > 0 ? fmax(racer->seconds, racer->expected) : racer->seconds;
}

/* The work that is left is taken at half the latest pace, since that may be the peak. Progress
 * comes in jerks, so the pace is that of a fair stretch, and it never costs a racer all its turns.
 */
static void judge_pace(Racer *racer) {
    const double done = racer->done, gained = done - racer->done_at_mark;
    if (gained <= 0 || racer->seconds < racer->seconds_at_mark * PACE_STRETCH)
        return;
    if (racer->done_at_mark > 0) {
        const double stretch = (racer->seconds - racer->seconds_at_mark) / racer->handicap;
        const double left = (1 - done) * stretch / gained / 2;
        racer->seconds /= racer->handicap;
        racer->handicap = 1;
        racer->expected = racer->seconds + fmin(left, MOST_FORESIGHT * racer->seconds);
    }
    racer->done_at_mark = done;
    racer->seconds_at_mark = racer->seconds;
}

/* Or null. */
static Racer *next_racer(Race *race) {
    Racer *next = NULL;
    for (int i = 0; i < race->count; i++) {
        Racer *racer = &race->racers[(race->first + i) % race->count];
        if (!racer->is_out && (!next || prospect(racer) < prospect(next)))
            next = racer;
    }
    return next;
}

/* Under the lock. Time that went to other programs is not charged. Only the one
 * that has had the most time shows its progress. */
static void pass_turn(Race *race) {
    const double now = seconds_now(), busy = (double)clock() / CLOCKS_PER_SEC;
    Racer *latest = &race->racers[race->turn];
    latest->seconds +=
        latest->handicap * fmin(now - race->turn_start, busy - race->busy_at_turn_start);
    judge_pace(latest);
    race->busy_at_turn_start = busy;
    Racer *next;
    while ((next = next_racer(race)) && !is_last(next) && !next->has_thread) {
        next->has_thread = start_thread(&next->thread, run_racer, next);
        next->is_out = !next->has_thread;
        if (next->is_out)
            race->failures[next->index] = no_memory;
    }
    const Racer *leader = next;
    for (const Racer *racer = race->racers; next && racer < race->racers + race->count; racer++)
        if (!racer->is_out && racer->seconds / racer->handicap > leader->seconds / leader->handicap)
            leader = racer;
    for (int i = 0; i < race->count; i++)
        race->racers[i].referee.is_quiet = &race->racers[i] != leader;
    race->turn_start = now;
    race->turn_end = now + fmax(SHORTEST_TURN, (now - race->start) * TURN_GROWTH);
    if (next)
        race->turn = next->index;
    pthread_cond_broadcast(&race->turn_passed);
}

/* Any of a racer's threads may come here. True if another has won. */
static bool wait_for_turn(void *data) {
    Racer *racer = data;
    Race *race = racer->race;
    if (race->turn != racer->index || seconds_now() >= race->turn_end) {
        pthread_mutex_lock(&race->lock);
        if (race->winner == NO_WINNER && race->turn == racer->index &&
            seconds_now() >= race->turn_end)
            pass_turn(race);
        while (race->winner == NO_WINNER && race->turn != racer->index)
            pthread_cond_wait(&race->turn_passed, &race->lock);
        pthread_mutex_unlock(&race->lock);
    }
    return race->winner != NO_WINNER;
}

void racer_handicap(Racer *racer, double factor) {
    pthread_mutex_lock(&racer->race->lock);
    racer->handicap = factor;
    pthread_mutex_unlock(&racer->race->lock);
}

void racer_progress(Racer *racer, double done) {
    racer->done = done;
}

void racer_expect(Racer *racer, double seconds) {
    Race *race = racer->race;
    pthread_mutex_lock(&race->lock);
    racer->expected = seconds;
    if (race->turn == racer->index)
        race->turn_end = 0;
    pthread_mutex_unlock(&race->lock);
    check_stop(racer->scope);
}

static void start_work(Scope *scope, void *data) {
    Racer *racer = data;
    check_stop(scope);
    racer->race->work(scope, racer->race->data, racer->index, racer);
}

static void *run_racer(void *data) {
    Racer *racer = data;
    Race *race = racer->race;
    Failure failure;
    const Referee *outer = scope_set_referee(racer->scope, &racer->referee);
    const bool finished = attempt(racer->scope, start_work, racer, &failure);
    scope_set_referee(racer->scope, outer);
    if (!finished) {
        scope_close(racer->scope);
        racer->scope = NULL;
    }
    pthread_mutex_lock(&race->lock);
    racer->is_out = true;
    if (race->winner == NO_WINNER && finished) {
        race->winner = racer->index;
        pthread_cond_broadcast(&race->turn_passed);
    } else if (race->winner == NO_WINNER) {
        race->failures[racer->index] = failure;
        if (race->turn == racer->index)
            pass_turn(race);
    }
    pthread_mutex_unlock(&race->lock);
    return NULL;
}

/* The last racer's scope is a child, which closes by itself. */
static void close_roots(void *data) {
    const Race *race = data;
    for (int i = 0; i + 1 < race->count; i++)
        scope_close(race->racers[i].scope);
}

/* Threads are started in turn, so one may appear while those before it are awaited. */
static void await_threads(Race *race) {
    pthread_mutex_lock(&race->lock);
    while (race->winner == NO_WINNER && next_racer(race))
        pthread_cond_wait(&race->turn_passed, &race->lock);
    pthread_mutex_unlock(&race->lock);
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].has_thread)
            pthread_join(race->racers[i].thread, NULL);
}

int race(Scope *scope, int count, int first, RacerWork *work, void *data, Failure *failures) {
    Race *race = NEW(scope, Race);
    *race = (Race){work,
                   data,
                   failures,
                   .count = count,
                   .first = first,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .turn_passed = PTHREAD_COND_INITIALIZER,
                   .turn = first,
                   .winner = NO_WINNER};
    scope_defer(scope, close_roots, race);
    for (int i = 0; i < count; i++) {
        Racer *racer = &race->racers[i];
        *racer = (Racer){race,
                         i,
                         {wait_for_turn, racer, false},
                         .scope = i + 1 < count ? scope_open_beside(scope) : scope_open(scope),
                         .handicap = 1};
        failures[i] = (Failure){.status = STATUS_OK};
        if (!racer->scope)
            fail_out_of_memory(scope);
    }
    pthread_mutex_lock(&race->lock);
    race->start = race->turn_start = seconds_now();
    race->racers[first].seconds = -SHORTEST_TURN;
    pass_turn(race);
    pthread_mutex_unlock(&race->lock);
    run_racer(&race->racers[count - 1]);
    await_threads(race);
    pthread_cond_destroy(&race->turn_passed);
    pthread_mutex_destroy(&race->lock);
    if (race->winner == NO_WINNER)
        check_stop(scope);
    return race->winner;
}
