/* Cells or lines that may be joined, as the nodes of one kind of graph. Two lines are neighbours if
 * they share a point, so that connection is always a matter of true nodes. */
#ifndef GRIDLAW_FORMULA_NETWORK_H
#define GRIDLAW_FORMULA_NETWORK_H

#include "formula/primitive.h"

typedef struct {
    int count;
    const int *literals;
    const int *starts; /* of each node's neighbours, and their end */
    const int *neighbours;
} Network;

typedef VECTOR(Pair) Pairs;

/* It keeps the literals. Each pair of neighbours is named once. */
Network network_new(Scope *scope, Ints literals, Pairs pairs);

/* Without what is known to be false. Nodes that are close in number are close on the grid. */
Network network_of_graph(Scope *scope, const Graph *graph);

/* A node for every cell, and no literals. */
Network network_of_cells(Scope *scope, const Geometry *geometry);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declared name
#define FOR_NEIGHBOURS(other, network, node)                                                       \
    for (const int *other = (network)->neighbours + (network)->starts[node];                       \
         other < (network)->neighbours + (network)->starts[(node) + 1]; other++)
// NOLINTEND(bugprone-macro-parentheses)

/* Defines, for each node, whether a path of true nodes leads to it from the root. Nodes more than
 * `radius` steps along every path may be overlooked, if all that lie beyond them are too. */
typedef struct Area {
    Network network;
    int root, radius;
    const int *members; /* variables that it defines, but for the root's own literal */
} Area;

#endif
