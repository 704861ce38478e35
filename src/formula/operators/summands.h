/* A sum in the making, in a normal form: sums within it are opened, constants are added up, and
 * each other term occurs once. Its numbers are wide, so that the making cannot overflow. */
#ifndef GRIDLAW_FORMULA_OPERATORS_SUMMANDS_H
#define GRIDLAW_FORMULA_OPERATORS_SUMMANDS_H

#include "base/arithmetic.h"
#include "model/term.h"

/* What depends on the grid stays below this, which leaves the solvers room to subtract. */
#define MOST_MAGNITUDE (1LL << 61)

static inline Long range_magnitude(Range range) {
    return magnitude(range.least) > magnitude(range.most) ? magnitude(range.least)
                                                          : magnitude(range.most);
}

typedef struct {
    const Term *term;
    long long coefficient;
} WeightedTerm;

typedef struct {
    Terms *terms;
    VECTOR(WeightedTerm) parts;
    Long constant;
    bool overflows;
} Summands;

void summands_add(Summands *sum, long long coefficient, const Term *term);

/* Puts the parts in the order of their terms, and merges those of one term. */
void summands_merge(Summands *sum);

/* Releases the parts, which must be merged. */
const Term *summands_term(Summands *sum);

#endif
