/* An edge of the rows' merging, for one term. */
#ifndef GRIDLAW_COUNT_SYMMETRY_CROSSING_H
#define GRIDLAW_COUNT_SYMMETRY_CROSSING_H

#include "count/symmetry/packing.h"

typedef struct {
    const Needs *needs;
    int target_node;
    const Packing *source, *target;
    const Ints *weights; /* of the source's needs */
    const EdgeOutlets *outlets;
    const Bounds *bounds; /* on the row */
    const Word *coefficient;
    const Word *binomials; /* Pascal's triangle, with 0 where a word cannot hold one */
    Shard shard;           /* whose multisets go on */
    double share;          /* of the progress bar, for each multiset */
} Crossing;

/* Where a row of Pascal's triangle starts. */
static inline int triangle(int row) {
    return row * (row + 1) / 2;
}

#endif
