/* What the files that lower areas share. */
#ifndef GRIDLAW_FORMULA_AREAS_MEMBERSHIP_H
#define GRIDLAW_FORMULA_AREAS_MEMBERSHIP_H

#include "base/limits.h"
#include "formula/areas/areas.h"
#include "formula/graph/growth.h"

/* How much the sums of the rule in hand have cost so far. */
typedef struct {
    const Rule *rule;
    long long first_size; /* of the areas, when it began */
    int lowered, total;   /* the second is 0 until it is needed */
} SumsCost;

typedef struct Areas {
    Domains domains;                 /* the formula's, or narrower */
    BoundedNetwork **cells;          /* for each symbol, with the formula's `component_bounds` */
    bool *has_size_limit;            /* for each cell */
    VECTOR(const Weights *) weights; /* by term */
    VECTOR(struct AreaBound) waiting;
    VECTOR(struct AreaBound) chosen; /* where areas are left free, each under a choice */
    struct KnownArea **known;        /* for each root, a list */
    long long size;                  /* about how many literals those will take */
    SumsCost cost;
    int *nodes;    /* scratch, for each cell */
    Ints literals; /* scratch */
} Areas;

/* ---- membership.c ---- */

Areas *areas_of(Lowering *lowering);

/* As site_literal(), but also a constant if the narrower domains have decided it. */
int narrowed_literal(const Lowering *lowering, int cell, int symbol);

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
Membership define_area(Lowering *lowering, int root, int symbol, int radius);

int member_literal(Membership membership, int cell);

/* Defines a variable for each node but the root. */
const RootedComponent *add_component(Lowering *lowering, Network network, int root, int radius);

/* Refuses a formula whose components, with one of so many nodes, would pass the limit. */
void require_room(Lowering *lowering, int count, int radius);

/* So that cells which are close in the order are close on the grid. */
void order_compactly(Scope *scope, Ints cells, int width);

/* ---- total.c ---- */

/* States how many cells hold the symbol, if the bounds on its areas tell and it pays. Returns the
 * bound on a size that then follows from the rest, or null. */
const ComponentBound *require_area_total(Lowering *lowering, int symbol);

/* ---- sums.c ---- */

/* Adds the weight wherever the literal holds; and a number that nothing ties down. */
void add_weight(Lowering *lowering, Linear *result, const Term *weight, int member);
void add_any_number(Lowering *lowering, Range range, Linear *result);

const Weights *weights_of(Lowering *lowering, const Term *term);

/* Whether areas are left free. If so it notes that one has been. */
bool relax(Lowering *lowering);

/* Whether the literal is plainly true if the cell holds the symbol. */
bool follows_from(const Formula *formula, int literal, int cell, int symbol);

/* What the cell holds wherever the guard does, or ANY_SYMBOL. */
int symbol_under(const Lowering *lowering, int cell, int guard);

/* With positive weights, an area of more cells than this radius holds is past the bounds. */
int radius_needed(AreaSum sum, const Weights *weights, Range bounds);

/* Wherever the guard holds, the result is within the bounds just if the sum is. */
void add_bounded_sum(Lowering *lowering, AreaSum sum, Range bounds, int guard, Linear *result);

#endif
