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
} LoweredPremise;

typedef struct {
    const Formula *formula;          /* it has no tallies, and leaves out distinct lines */
    VECTOR(LoweredPremise) premises; /* by rule, and then by group */
} PremisedFormula;

/* `is_left_out` has an entry for each constraint. */
PremisedFormula formula_with_premises(Scope *scope, const Model *model, const bool *is_left_out);

#endif
