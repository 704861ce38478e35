/* What a column can still need at each node of the rows' merging, and how each edge changes that.
 *
 * A need is the column's weight, its givens in the rows that are left, and the bounds on what those
 * rows may add. It does not say which column it is. So columns that began apart, say under
 * different given rows, become interchangeable as soon as the rest of the grid treats them alike.
 */
#ifndef GRIDLAW_COUNT_SYMMETRY_NEEDS_H
#define GRIDLAW_COUNT_SYMMETRY_NEEDS_H

#include "base/table.h"
#include "count/symmetry/partitions.h"

/* The edge's rows may put `symbol` in the column, which then has `need` at the edge's target.
 * Symbols that no rule tells apart or limits share one outlet. */
typedef struct {
    int symbol, need;
    int symbols; /* how many it stands for */
} Outlet;

typedef struct {
    Ints starts; /* need i has the outlets from starts[i] up to starts[i + 1] */
    VECTOR(Outlet) outlets;
} EdgeOutlets;

typedef struct {
    Table table;  /* of its needs, packed: the weight, the givens, the bounds */
    Ints weights; /* of each need */
    EdgeOutlets *edges;
} NodeNeeds;

typedef struct {
    const Merging *rows;
    NodeNeeds *nodes;
    int *first; /* for each block of columns, its need at the first node */
} Needs;

Needs needs_new(Scope *scope, Job *job, const Merging *rows, const Merging *columns);

void read_need_bounds(const Needs *needs, int node, int need, Bounds *bounds);

/* The node's need that is like `need` but for its bounds, or -1. `key` is room for a packed need.
 */
int need_with_bounds(const Needs *needs, int node, int need, const Bounds *bounds, Word *key);

#endif
