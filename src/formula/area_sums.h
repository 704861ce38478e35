/* Sums over areas, and whether two cells share one. */
#ifndef GRIDLAW_FORMULA_AREA_SUMS_H
#define GRIDLAW_FORMULA_AREA_SUMS_H

#include "formula/lowering.h"

typedef struct {
    int cell;
    const Term *weights; /* its operands are a number for each cell */
    long long most;      /* that it can come to */
} AreaSum;

int define_same_area(Lowering *lowering, int cell, int other);
void add_area_sum(Lowering *lowering, AreaSum sum, Linear *result);
int define_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds);

/* One bound makes the areas of others smaller, so these wait for lower_area_bounds(). */
void require_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds, int guard);
void lower_area_bounds(Lowering *lowering);

#endif
