/* Every way to give values to the names of a statement's `for`. With no `for` there is one. */
#ifndef GRIDLAW_LANGUAGE_GROUND_FOR_NAMES_H
#define GRIDLAW_LANGUAGE_GROUND_FOR_NAMES_H

#include "language/ground/values.h"

/* What a constraint costs beside its cells, in cells. */
enum { CONSTRAINT_OVERHEAD = 8 };

typedef struct {
    Values *values;
    ForRanges ranges;
    long long *lasts;
    bool has_begun;
    double total; /* of the lengths of the ranges so far */
} ForNames;

ForNames for_names_open(Values *values, const Statement *statement);

/* Puts the next values into `values`; false after the last. Fails as soon as it meets a range that
 * would take the model past its limit. */
bool for_names_next(ForNames *names);

#endif
