/* What can be told cheaply about how the engines would fare. None of it affects a count. */
#ifndef GRIDLAW_COUNT_ESTIMATE_H
#define GRIDLAW_COUNT_ESTIMATE_H

#include "count/problem.h"

/* Whether it has regions, or givens other than whole lines. */
bool has_clues(const Problem *problem);

typedef struct {
    bool is_narrow;  /* a sweep's state is small enough to stand a fair chance */
    bool is_crowded; /* there seem to be far too many solutions to list */
} CountEstimate;

/* The same on every machine. */
CountEstimate estimate_count(Scope *scope, const Problem *problem);

enum { MOST_LISTED = 10000000 };

#endif
