/* Presolve for rules that bound the sizes of areas. */
#ifndef GRIDLAW_FORMULA_AREAS_PRESOLVE_H
#define GRIDLAW_FORMULA_AREAS_PRESOLVE_H

#include "formula/areas/fact.h"
#include "formula/formula.h"

/* Narrows a copy of the formula's domains by the facts, its tallies and its connected cells. */
Domains presolve_areas(Scope *scope, const Formula *formula, const AreaFacts *facts);

#endif
