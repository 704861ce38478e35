/* Bounds that are required of sums over areas. One makes the areas of others smaller, so they wait
 * until all are known. */
#ifndef GRIDLAW_FORMULA_AREAS_BOUNDS_H
#define GRIDLAW_FORMULA_AREAS_BOUNDS_H

#include "formula/areas/sums.h"

void require_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds, int guard);

/* Lowers those that wait. Later ones do not. */
void lower_area_bounds(Lowering *lowering);

#endif
