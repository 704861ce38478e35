/* A formula for a reader that must say what each conclusion rests on. Nothing in it is presolved
 * or merged, and no definition serves two premises. So what follows from the amounts and primitives
 * of a premise follows from that premise alone. */
#ifndef GRIDLAW_FORMULA_PREMISES_H
#define GRIDLAW_FORMULA_PREMISES_H

#include "formula/formula.h"

/* All that one rule says of the group of one name. */
typedef struct {
    const Rule *rule;
    const Group *group;
    Ints constraints; /* of the model */
    StatedAmounts amounts;
    int first_primitive, primitive_count;
    bool is_relaxed; /* it reads areas, so it says more than these do */
} LoweredPremise;

typedef struct {
    const Formula *formula;          /* it has no tallies, and leaves out distinct lines */
    VECTOR(LoweredPremise) premises; /* by rule, and then by group */
} PremisedFormula;

/* Clauses for a test on an area would span the grid for every cell, so of what it says of areas
 * only the formula's `component_bounds` are kept. */
PremisedFormula formula_with_premises(Scope *scope, const Model *model);

#endif
