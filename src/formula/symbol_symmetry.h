/* Symbols that can trade names in any solution. */
#ifndef GRIDLAW_FORMULA_SYMBOL_SYMMETRY_H
#define GRIDLAW_FORMULA_SYMBOL_SYMMETRY_H

#include "formula/formula.h"
#include "formula/propagator.h"

/* The largest such set that the model shows, ascending; empty if it has fewer than two. It takes
 * amounts and tests that ignore names, and finds none beside any other test or an objective. */
Ints interchangeable_symbols(Scope *scope, const Model *model);

/* Narrows the domains of the formula, through their propagator. */
void break_symbol_symmetry(Scope *scope, const Formula *formula, Propagator *propagator,
                           const Ints *symbols);

#endif
