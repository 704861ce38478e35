/* What tallies say of one another through the number of a symbol in the whole grid. */
#ifndef GRIDLAW_FORMULA_TOTALS_H
#define GRIDLAW_FORMULA_TOTALS_H

#include "formula/tally.h"

/* Tightens the bounds, and drops tallies of the whole grid that the others imply. `kinds` has, for
 * each tally, a bit for every GroupKind that its cells were named as. */
void tighten_by_totals(Scope *scope, const Model *model, Tallies *tallies, const int *kinds);

#endif
