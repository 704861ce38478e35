/* Sums over areas, and whether two cells share one. An area is a component of the cells that hold
 * one symbol. */
#ifndef GRIDLAW_FORMULA_AREAS_AREAS_H
#define GRIDLAW_FORMULA_AREAS_AREAS_H

#include "formula/lowering.h"

typedef struct {
    int cell;
    const Term *weights; /* its operands are a number for each cell */
    Range range;         /* of what it can come to */
} AreaSum;

/* operators/area.c. Both have their cell as their first constant. */
bool is_area_sum(const Term *term);
bool is_same_area(const Term *term);

int define_same_area(Lowering *lowering, int cell, int other);
void add_area_sum(Lowering *lowering, AreaSum sum, Linear *result);
int define_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds);

/* One bound makes the areas of others smaller, so they wait for lower_area_bounds(). Those that
 * come after it do not. */
void require_area_sum_within(Lowering *lowering, AreaSum sum, Range bounds, int guard);
void lower_area_bounds(Lowering *lowering);

/* Where areas are left free: a clause from that primitive on that offers several bounds on one sum,
 * as `length = 2 or length = 4` does, requires the one that spans them. */
void bound_area_choices(Lowering *lowering, int first_primitive);

#endif
