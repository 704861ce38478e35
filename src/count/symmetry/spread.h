/* Adds one block of equal rows to a multiset of column needs, in every possible way. */
#ifndef GRIDLAW_COUNT_SYMMETRY_SPREAD_H
#define GRIDLAW_COUNT_SYMMETRY_SPREAD_H

#include "count/symmetry/packing.h"

/* An edge of the rows' merging, for one term. */
typedef struct {
    const Needs *needs;
    int target_node;
    const Packing *source, *target;
    const Ints *weights; /* of the source's needs */
    const EdgeOutlets *outlets;
    const Bounds *bounds; /* on the row */
    const Word *coefficient;
    Shard shard;  /* whose multisets go on */
    double share; /* of the progress bar, for each multiset */
} Crossing;

typedef struct Spreader Spreader;

/* Work space for one thread. `binomials` is from small_binomials(). */
Spreader *spreader_new(Scope *scope, Job *job, const Word *binomials, int limbs);

/* Those of up to `columns`, or 0 where a word cannot hold them. */
const Word *small_binomials(Scope *scope, int columns);

/* Takes every `stride`th entry of `from`, starting at `first`, across the edge and into `to`. */
void spread_entries(Spreader *spreader, const Crossing *crossing, const Table *from, size_t first,
                    size_t stride, Table *to);

#endif
