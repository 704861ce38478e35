/* A sum in binary, from a network of full adders. It propagates little, but grows only with the
 * number of digits, so it serves where the order encoding would be too large. */
#ifndef GRIDLAW_SOLVE_ENCODE_BINARY_SUM_H
#define GRIDLAW_SOLVE_ENCODE_BINARY_SUM_H

#include "solve/encode/encoding.h"

/* A literal that is true exactly when the sum is within its bounds. */
int define_binary_bound(Encoding *encoding, const LinearBound *sum);

#endif
