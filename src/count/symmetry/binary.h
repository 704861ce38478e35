/* What spread.h does, but faster, for rows of two symbols that a word can count. */
#ifndef GRIDLAW_COUNT_SYMMETRY_BINARY_H
#define GRIDLAW_COUNT_SYMMETRY_BINARY_H

#include "count/symmetry/crossing.h"

typedef struct BinarySpreader BinarySpreader;

/* For one thread. Null if the crossing is not of that kind. */
BinarySpreader *binary_spreader_new(Scope *scope, const Crossing *crossing, Table *to);

/* Adds `value` ways to reach the multiset `key`. Returns the work that it took. */
long long spread_binary(BinarySpreader *spreader, const Word *key, const Word *value);

#endif
