/* What every counting engine is given, and what it may ask for. */
#ifndef GRIDLAW_COUNT_ENGINE_H
#define GRIDLAW_COUNT_ENGINE_H

#include "base/random.h"
#include "base/table.h"
#include "count/problem.h"
#include "encode/methods.h"

#include <pthread.h>

/* One of `count` parts of a count, from 0. */
typedef struct {
    int index, count;
} Shard;

/* How hard an engine may try before it gives up. 0 is no bound. */
typedef struct {
    long long steps;                /* of some ten nanoseconds, for every engine but sat */
    long long solutions, decisions; /* for sat */
} Allowance;

/* One engine's try at one problem. */
typedef struct {
    Scope *scope; /* that of the calling thread */
    const Problem *problem;
    Shard shard;
    mpz_srcptr limit; /* the engine may stop once it has counted this many; or null */
    Methods methods;
    Allowance allowance;
    atomic_llong spent;
    atomic_bool gave_up; /* because the allowance ran out */
    pthread_mutex_t lock;
    double done;    /* from 0 to 1 */
    uint64_t split; /* a hash of the engine's choices that decide what falls to which shard */
    mpz_ptr count;  /* starts at 0 */
} Job;

typedef struct {
    const char *name;
    const char *strength;                          /* why it suits a problem that it fits */
    const char *(*misfit)(const Problem *problem); /* why it cannot count this; may be null */
    void (*count)(Scope *scope, Job *job);
} Engine;

extern const Engine sat_engine, sweep_engine, symmetry_engine, rows_engine;

/* Null if it fits. */
const char *engine_misfit(const Engine *engine, const Problem *problem);

/* Any thread calls this every few milliseconds. It fails if the job must stop or give up. */
void job_spend(Scope *scope, Job *job, long long steps);
_Noreturn void job_give_up(Scope *scope, Job *job);

/* Lets a worker, whose scope is `scope`, change what the workers share. The work runs alone and
 * in the job's own tree of scopes, so it may allocate from any scope of the calling thread. */
void job_share(Scope *scope, Job *job, ScopeWork *work, void *data);

/* Adds to the count, from any thread. True if that has reached the limit. */
bool job_add(Job *job, mpz_srcptr part);

/* Moves the progress bar on by a fraction of the whole job, from any thread. */
void job_advance(Job *job, double fraction);

/* Whether a numbered item falls to this shard. */
static inline bool shard_owns(Shard shard, uint64_t item) {
    return item % (uint64_t)shard.count == (uint64_t)shard.index;
}

static inline bool shard_owns_key(Shard shard, const Word *key, int words) {
    return shard.count == 1 || shard_owns(shard, hash_add(hash_key(key, words), 0));
}

#endif
