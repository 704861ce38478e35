/* What follows for a part-decided grid from bounds on the sums over its areas. */
#ifndef GRIDLAW_FORMULA_GROWTH_H
#define GRIDLAW_FORMULA_GROWTH_H

#include "formula/area_fact.h"
#include "formula/narrowing.h"

typedef struct Growth Growth;

/* It takes the facts whose weights are fixed. Null if those bound the size of no area. */
Growth *growth_new(Narrowing *narrowing, const AreaFacts *facts);

void infer_growth(Growth *growth, int symbol);

#endif
