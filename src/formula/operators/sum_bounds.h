/* The hooks by which a comparison bounds a sum. */
#ifndef GRIDLAW_FORMULA_OPERATORS_SUM_BOUNDS_H
#define GRIDLAW_FORMULA_OPERATORS_SUM_BOUNDS_H

#include "model/term.h"

int lower_sum_within(Lowering *lowering, const Term *sum, Range bounds);
void require_sum_within(Lowering *lowering, const Term *sum, Range bounds, int guard);

#endif
