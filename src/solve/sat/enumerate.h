/* Every solution of a formula, on all the jobs, in an order that does not depend on them. */
#ifndef GRIDLAW_SOLVE_SAT_ENUMERATE_H
#define GRIDLAW_SOLVE_SAT_ENUMERATE_H

#include "base/parcel.h"
#include "solve/sat/cnf.h"
#include "solve/sat/projection.h"

#include <stdint.h>

typedef struct Enumerator Enumerator;

typedef struct {
    const Cnf *cnf;
    Projection projection;
    long long limit;        /* stop at this many solutions; 0 for no limit */
    int shard, shard_count; /* from 0; a count of 0 or 1 is the whole */
    /* May be null. It is called on the calling thread, and ends the enumeration by returning false.
     * `values` is indexed by variable. */
    bool (*visit)(void *data, const bool *values);
    /* May be null. Once the shards have parted, it is called before each round and after the last.
     */
    void (*pause)(void *data, const Enumerator *enumerator, uint64_t split_hash);
    void *data;
    Parcel *resumed; /* cubes to go on from, in place of the whole; or null */
} Enumeration;

typedef struct {
    long long count;
    uint64_t split_hash; /* shards add up only if they agree on this */
} Enumerated;

Enumerated enumerate(Scope *outer, const Enumeration *enumeration);

int count_open_cubes(const Enumerator *enumerator);

/* Those that are open: for each its length in words, and those. */
void pack_cubes(Parcel *parcel, const Enumerator *enumerator);

/* Whether the first two solutions, or the end of them, come within so many decisions each. */
bool enumerates_easily(const Cnf *cnf, Projection projection, int decisions);

#endif
