/* Graphs whose vertices and edges have literals, and what can be said of their components.
 *
 * Rules are lowered to a Graph. Whatever reasons about one reads it as a Network, in which only
 * nodes have literals, so that connection is always a matter of true nodes. Any degree will do. */
#ifndef GRIDLAW_FORMULA_GRAPH_NETWORK_H
#define GRIDLAW_FORMULA_GRAPH_NETWORK_H

#include "base/literal.h"
#include "model/model.h"

typedef struct {
    int from, to;
    int literal, site;
} GraphEdge;

/* The vertices are the geometry's cells or its points, or two for each point: see graph_of_lines().
 * With null `vertices`, one is true if an edge at it is. Otherwise an edge with TRUE_LITERAL joins
 * its ends if both are true, and any other may be true only if both are. Neither an edge nor its
 * ends have FALSE_LITERAL, but for a border that is given. */
typedef struct {
    int vertex_count;
    const int *vertices;
    VECTOR(GraphEdge) edges;
    bool is_loop;       /* other primitives give every vertex no true edge or two */
    int short_cycles;   /* so many clauses just before its primitive follow from that */
    bool is_orthogonal; /* the vertices are cells, joined by their sides and in no other way */
} Graph;

typedef struct {
    int count;
    const int *literals;
    const int *starts; /* of each node's neighbours, and their end */
    const int *neighbours;
    const int *sites; /* if it is made from a graph: the cell or edge of each node */
    const Pair *ends; /* if all nodes are edges: the vertices of each */
    int link_count;   /* the last so many nodes only join two others, and need no joining themselves
                       */
} Network;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declared name
#define FOR_NEIGHBOURS(other, network, node)                                                       \
    for (const int *other = (network)->neighbours + (network)->starts[node],                       \
                   *other##_end = (network)->neighbours + (network)->starts[(node) + 1];           \
         other < other##_end; other++)
// NOLINTEND(bugprone-macro-parentheses)

typedef VECTOR(Pair) Pairs;

/* It keeps the literals. Each pair of neighbours is named once. */
Network network_new(Scope *scope, Ints literals, Pairs pairs);

/* A node for each vertex and each edge that has a literal of its own. Two edges are neighbours if
 * they share a vertex that has none. Nodes that are close in number are close on the grid. */
Network network_of_graph(Scope *scope, const Graph *graph);

/* A node for each edge, and after those one for each vertex, with its edges as its neighbours. */
Network network_of_incidence(Scope *scope, const Graph *graph);

/* A node for every cell, and no literals. A hole has no neighbours. */
Network network_of_cells(Scope *scope, const Model *model);

/* Defines, for each node, whether a path of true nodes leads to it from the root. Nodes more than
 * `radius` steps along every path may be overlooked, if all that lie beyond them are too. */
typedef struct {
    Network network;
    int root, radius;
    const int *members; /* variables that it defines, but for the root's own literal */
} RootedComponent;

typedef struct {
    const long long *values; /* for each node, the least that it may weigh */
    long long least;         /* of those, but for holes */
    Ints weighty;            /* the nodes whose weight may not be 0 */
    bool are_fixed, is_size; /* each is known; each is 1 */
} Weights;

/* If the root holds the symbol, its component among the cells that do weighs so much. */
typedef struct {
    int premise; /* its constraint; or its place in a formula that keeps its premises */
    int root, symbol;
    const Weights *weights; /* none is negative, and their sum is far from overflow */
    Range bounds;
    bool is_limit; /* the upper bound is one that it could pass */
} ComponentBound;

typedef VECTOR(ComponentBound) ComponentBounds;

#endif
