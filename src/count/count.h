/* The exact number of a model's solutions, by whichever engine suits it. */
#ifndef GRIDLAW_COUNT_COUNT_H
#define GRIDLAW_COUNT_COUNT_H

#include "count/engine.h"

typedef struct {
    const Engine *engine; /* null to choose one */
    mpz_srcptr limit;     /* or null; always null for a shard */
    Shard shard;          /* a count of 0 for the whole */
    Methods methods;
} CountOptions;

typedef struct {
    mpz_ptr number; /* at most the limit; for a shard, its part, which may be negative */
    bool at_limit;
    const Engine *engine;
    const char *reason;      /* why that engine */
    uint64_t problem, split; /* fingerprints, for a shard */
} Count;

Count count_solutions(Scope *scope, const Model *model, const CountOptions *options);

/* Null for "auto". Any other word that names no engine is bad input. */
const Engine *engine_named(Scope *scope, const char *name);

#endif
