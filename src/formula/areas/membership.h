/* Literals for the cells of an area, over no more of the grid than the rules leave to it. */
#ifndef GRIDLAW_FORMULA_AREAS_MEMBERSHIP_H
#define GRIDLAW_FORMULA_AREAS_MEMBERSHIP_H

#include "base/limits.h"
#include "formula/areas/fact.h"
#include "formula/lowering.h"

typedef struct Areas Areas;

Areas *areas_new(Lowering *lowering);

/* It makes the areas that are defined later smaller. */
void add_area_fact(Areas *areas, AreaFact fact);
bool has_size_limit(const Areas *areas, int cell);

/* Decides what cells it can from the facts so far, and adds those as clauses. */
const Domains *narrow_areas(Areas *areas);

/* As site_literal(), but also a constant if narrow_areas() has decided it. */
int narrowed_literal(const Areas *areas, int cell, int symbol);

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
