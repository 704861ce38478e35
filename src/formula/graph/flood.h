/* Breadth-first search in a network whose nodes are true, false or open. A component is true nodes
 * that hang together. Presolve, lazy cuts and deduction all find theirs this way. */
#ifndef GRIDLAW_FORMULA_GRAPH_FLOOD_H
#define GRIDLAW_FORMULA_GRAPH_FLOOD_H

#include "formula/graph/network.h"

typedef struct {
    Network network; /* its literals are indices into `truth`, and 2v + 1 is the negation of 2v */
    bool *truth;
    Ints *looked_at; /* null, or it gathers the literals of the open nodes that are met */
    Scope *scope;
    Ints inside, exits, walls; /* what it took; and beside those, the other nodes and the false */
    long long *marks, mark;    /* for each node, the last search that met it */
} Flood;

/* Which nodes a search takes. */
typedef enum { TAKE_NONE, TAKE_TRUE, TAKE_POSSIBLE } Taking;

Flood flood_new(Scope *scope, Network network, bool *truth, Ints *looked_at);

/* With a truth of its own, in which all nodes are open. The network's literals are not read. */
Flood flood_of_open_nodes(Scope *scope, Network network);

/* The same, but they are as in a solver's assignment to the network's literals. */
Flood flood_of_values(Scope *scope, Network network, const bool *values);

static inline void set_node(const Flood *flood, int node, bool is_true, bool is_false) {
    flood->truth[2 * node] = is_true;
    flood->truth[2 * node + 1] = is_false;
}

static inline bool is_true_node(const Flood *flood, int node) {
    return flood->truth[flood->network.literals[node]];
}

static inline bool is_false_node(const Flood *flood, int node) {
    return flood->truth[flood->network.literals[node] ^ 1];
}

static inline bool is_met(const Flood *flood, int node) {
    return flood->marks[node] == flood->mark;
}

/* A new search, which has taken just this node. */
void flood_begin(Flood *flood, int node);

/* Meets the neighbours of a node. */
void flood_spread(Flood *flood, int node, Taking taking);

/* A new search, which takes the node and the true ones that are joined to it. */
void flood_component(Flood *flood, int node);

#endif
