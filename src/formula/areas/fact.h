/* A bound on the sum over an area that the formula demands under no condition but this: that the
 * cell holds the symbol. */
#ifndef GRIDLAW_FORMULA_AREAS_FACT_H
#define GRIDLAW_FORMULA_AREAS_FACT_H

#include "formula/tally.h"

typedef struct {
    int cell;
    int symbol; /* or ANY_SYMBOL */
    const Term *weights;
    long long least_weight; /* of any cell; not negative */
    Range bounds;
    bool is_limit; /* the upper bound is one that the sum could pass */
    int constraint;
} AreaFact;

typedef VECTOR(AreaFact) AreaFacts;

static inline bool applies_to(const AreaFact *fact, int symbol) {
    return fact->symbol == ANY_SYMBOL || fact->symbol == symbol;
}

#endif
