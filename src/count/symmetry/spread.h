/* Adds one block of equal rows to a multiset of column needs, in every possible way. */
#ifndef GRIDLAW_COUNT_SYMMETRY_SPREAD_H
#define GRIDLAW_COUNT_SYMMETRY_SPREAD_H

#include "count/symmetry/crossing.h"

typedef struct Spreader Spreader;

/* Work space for one thread. */
Spreader *spreader_new(Scope *scope, Job *job, int limbs);

/* For a crossing of so many columns. */
const Word *small_binomials(Scope *scope, int columns);

/* Takes every `stride`th entry of `from`, starting at `first`, across the edge and into `to`. */
void spread_entries(Spreader *spreader, const Crossing *crossing, const Table *from, size_t first,
                    size_t stride, Table *to);

#endif
