/* How often each site holds each symbol, over the first solutions of a puzzle. */
#ifndef GRIDLAW_REASON_GENERATE_CENSUS_H
#define GRIDLAW_REASON_GENERATE_CENSUS_H

#include "language/ground/ground.h"

enum { CENSUS_LIMIT = 1000 };

typedef struct {
    int solutions; /* up to the limit */
    int contents;  /* that a site can have: the symbols, or two if they are fewer */
    int *counts;   /* for each site and content */
} Census;

Census take_census(Scope *scope, const Rules *rules, const Settings *settings, const Puzzle *puzzle,
                   int limit);

#endif
