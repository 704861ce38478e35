/* Sums over areas, and whether two cells share one. */
#ifndef GRIDLAW_FORMULA_AREAS_SUMS_H
#define GRIDLAW_FORMULA_AREAS_SUMS_H

#include "formula/areas/membership.h"

typedef struct {
    int cell;
    const Term *weights; /* its operands are a number for each cell */
    long long most;      /* that it can come to */
} AreaSum;

int define_same_area(Lowering *lowering, int cell, int other);
void add_area_sum(Lowering *lowering, AreaSum sum, Linear *result);
int define_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds);

/* The rest is for bounds.c. */

typedef struct {
    const Term *term;
    Ints cells;      /* whose weight may not be 0 */
    long long least; /* of any cell that is no hole */
    bool are_fixed;
} Weights;

Areas *areas_of(Lowering *lowering);
Weights weights_of(Lowering *lowering, const Term *term);

/* What the cell holds wherever the guard does, or ANY_SYMBOL. */
int symbol_under(const Lowering *lowering, int cell, int guard);

/* With positive weights, an area of more cells than this radius holds is past the bounds. */
int radius_needed(AreaSum sum, Weights weights, Range bounds);

/* Wherever the guard holds, the result is within the bounds just if the sum is. */
void add_bounded_sum(Lowering *lowering, AreaSum sum, Range bounds, int guard, Linear *result);

#endif
