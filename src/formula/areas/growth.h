/* What follows for a part-decided grid from bounds on the sums over its areas. */
#ifndef GRIDLAW_FORMULA_AREAS_GROWTH_H
#define GRIDLAW_FORMULA_AREAS_GROWTH_H

#include "formula/areas/measures.h"
#include "formula/areas/narrowing.h"

typedef struct Growth Growth;

Growth *growth_new(Narrowing *narrowing, Measures measures);

void infer_growth(Growth *growth, int symbol);

#endif
