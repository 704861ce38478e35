/* How many components of a division pass a test. The total meets each at its first cell, and
 * reading order does not turn with the grid. So it moves only as a whole: to the total that has the
 * images of its division and tests. */
#ifndef GRIDLAW_MODEL_COMPONENT_COUNT_H
#define GRIDLAW_MODEL_COMPONENT_COUNT_H

#include "model/term.h"

typedef struct {
    const Term *total, *division;
    const Term **tests; /* for each cell, of its component; null if it can lie in none */
} ComponentCount;

typedef VECTOR(ComponentCount) ComponentCounts;

/* Those that have been made so far. They lie in the terms' scope. */
ComponentCounts *component_counts(Terms *terms);

#endif
