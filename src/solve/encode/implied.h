/* Sums of exact tallies. A SAT solver cannot add, so it takes very long to find them itself.
 *
 * - Bands: two adjacent lines hold a known number, often nearly all that they have room for.
 * - Splits: if some tallies divide the grid between them, then on one side of a grid line they
 *   together hold what the lines on that side do.
 *
 * They follow from the formula, so they change no solution, and the cells fix their variables. */
#ifndef GRIDLAW_SOLVE_ENCODE_IMPLIED_H
#define GRIDLAW_SOLVE_ENCODE_IMPLIED_H

#include "solve/encode/encoding.h"

/* They double the time of an easy puzzle, so a solver gets this many decisions without them. */
enum { DECISIONS_BEFORE_IMPLIED = 400 };

void encode_implied(Encoding *encoding);

#endif
