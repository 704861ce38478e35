/* Literals for the cells of an area, over no more of the grid than the rules leave to it. */
#ifndef GRIDLAW_FORMULA_AREAS_H
#define GRIDLAW_FORMULA_AREAS_H

#include "base/limits.h"
#include "formula/lowering.h"

typedef struct Areas Areas;

Areas *areas_new(Lowering *lowering);

/* If a cell holds the symbol, the weights in its area come to at most so much. */
typedef struct {
    int symbol; /* or ANY_SYMBOL */
    const Term *weights;
    long long least_weight; /* of any cell; not negative */
    long long most;
    int constraint;
} AreaLimit;

/* The formula must demand it too. It makes the areas that are defined later smaller. */
void limit_area(Areas *areas, int cell, AreaLimit limit);
bool has_size_limit(const Areas *areas, int cell);

typedef struct {
    int cell, literal;
} Member;

typedef struct {
    int count;
    const Member *members; /* those that are close in this order are close on the grid */
    const Member *by_cell;
} Membership;

enum { ANY_RADIUS = MAX_SIDE * MAX_SIDE };

/* Which cells lie in the root's area while it holds the symbol. Either that is exact, or it has
 * more than `radius` cells and they are only part of the area. */
Membership define_area(Areas *areas, int root, int symbol, int radius);

int member_literal(Membership membership, int cell);

#endif
