/* Presolve for rules that bound the sizes of components. */
#ifndef GRIDLAW_FORMULA_GRAPH_PRESOLVE_H
#define GRIDLAW_FORMULA_GRAPH_PRESOLVE_H

#include "formula/formula.h"
#include "formula/graph/growth.h"

/* Makes the nodes, which are cells, say what the domains know of the symbol. */
void read_domains(BoundedNetwork *cells, const Domains *domains, int symbol);

/* Narrows a copy of the formula's domains by its tallies, its connected cells and the bounds on the
 * cells of each symbol. Those are left in step with the result. */
Domains presolve_components(Scope *scope, const Formula *formula, BoundedNetwork *const *cells);

#endif
