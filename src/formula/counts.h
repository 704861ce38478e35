/* Before presolve, takes what merely counts one symbol as a tally, however it was spelt. What
 * `takes` returns false if it is something else. */
#ifndef GRIDLAW_FORMULA_COUNTS_H
#define GRIDLAW_FORMULA_COUNTS_H

#include "formula/lowering.h"

void take_amount(Lowering *lowering, const Amount *amount);

/* It may reorder the literals. */
bool takes_clause(Lowering *lowering, int guard, int *literals, int count);
bool takes_sum(Lowering *lowering, int guard, const Linear *sum, Range bounds);

#endif
