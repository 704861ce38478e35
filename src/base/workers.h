/* Work on several threads. The calling thread is one of them. Where a thread cannot be started,
 * the others do its share, so no item may wait for one that has not begun. */
#ifndef GRIDLAW_BASE_WORKERS_H
#define GRIDLAW_BASE_WORKERS_H

#include "base/scope.h"

#include <pthread.h>

/* False if it cannot be started; `no_memory` is then the failure to report. */
bool start_thread(pthread_t *thread, void *(*routine)(void *), void *data);

/* `scope` is the worker's own, and closes when the loop ends. `worker` is below scope_jobs(). */
typedef void LoopBody(Scope *scope, void *data, int worker, long long index);

/* Runs the body for each index below `count`, starting them in order. The first failure stops
 * the other workers, and is raised again in `scope`. */
void parallel_for(Scope *scope, long long count, LoopBody *body, void *data);

/* A stream of items, worked on in parallel and finished in order. Each item has a scope of its
 * own, from `next` to `finish`, and only a bounded number are open at once. It is for the stages
 * to call check_stop(). */
typedef struct {
    void *(*next)(Scope *scope, void *data); /* one at a time; null at the end */
    void (*work)(Scope *scope, void *data, void *item);
    bool (*finish)(Scope *scope, void *data, void *item); /* one at a time; false ends it all */
    void *data;
    int lookahead; /* how many items each thread may be ahead of the oldest unfinished one */
} Pipeline;

/* A failure is raised again in `scope` once all earlier items have finished, so what is finished
 * does not depend on the number of threads. */
void pipeline_run(Scope *scope, const Pipeline *pipeline);

/* The same on the calling thread alone, which leaves all the jobs to each item's work. */
void pipeline_run_in_turn(Scope *scope, const Pipeline *pipeline);

/* Several ways to do one piece of work, which take turns until one of them finishes. Each has a
 * thread to keep its place, but only one runs at a time, and it may use all the jobs. The turn goes
 * to the one that expects to need the least time in all, which is at least what it has had. */
enum { MOST_RACERS = 4, NO_WINNER = -1 };

typedef struct Racer Racer;

/* It loses its turn only where it checks for a stop. */
typedef void RacerWork(Scope *scope, void *data, int index, Racer *racer);

/* Returns the winner, whose scope lasts as long as `scope`. Racers start in order, but from
 * `first`. The last runs on the calling thread, and no other may use the caller's scopes. One that
 * fails says why in `failures`; for the others that is STATUS_OK. A stop is raised. */
int race(Scope *scope, int count, int first, RacerWork *work, void *data, Failure *failures);

/* It waits until the others expect as much; with INFINITY, until they fail. */
void racer_expect(Racer *racer, double seconds);

/* Its time counts so many times, until its progress shows a pace. */
void racer_handicap(Racer *racer, double factor);

/* From 0 to 1, and from any thread. What it expects then follows from its latest pace. */
void racer_progress(Racer *racer, double done);

#endif
