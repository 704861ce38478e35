/* How far a component can grow, where the weights of components are bounded. */
#ifndef GRIDLAW_FORMULA_GRAPH_GROWTH_H
#define GRIDLAW_FORMULA_GRAPH_GROWTH_H

#include "formula/graph/flood.h"

/* What some nodes weigh, and the tightest of their bounds; those are never null. */
typedef struct {
    long long sum;
    const ComponentBound *upper, *lower;
} Burden;

/* One set of weights, such as 1 for every cell or 1 for each clue. */
typedef struct {
    const Weights *weights;
    Burden held;       /* of the component in hand */
    long long reached; /* the sum with the nodes that it may grow into */
    Burden *of_nodes, *of_components;
} Scale;

/* A node that the component in hand cannot take. */
typedef struct {
    int node;
    const ComponentBound *bound;
} Bar;

typedef struct {
    Flood flood; /* it has taken the component in hand, and then what that may grow into */
    VECTOR(Scale) scales;
    Ints roots; /* of the bounds */
    VECTOR(Bar) bars;
    Ints blockers;            /* a node of each other component that played a part in those */
    bool heeds_only_sizes;    /* a node is barred only if it would make another too large */
    int steps, spread, tried; /* so far; and how many of the flood's nodes and exits have been */
    /* The other components, found as they are needed. Each is named by one of its nodes. */
    Flood survey;
    long long surveyed; /* the last mark of the survey that is out of date */
    int *names;
    long long *entries; /* for each, the last mark of the flood that entered it */
    Ints joined;
} BoundedNetwork;

BoundedNetwork *bounded_network_new(Flood flood);

/* It keeps the bound. */
void add_component_bound(BoundedNetwork *network, const ComponentBound *bound);

/* To be called when the truth has changed. */
static inline void forget_components(BoundedNetwork *network) {
    network->surveyed = network->survey.mark;
}

/* Takes a node in hand that is not false, with its component; but of that no more than is needed
 * to pass `most` nodes. */
void hold_component(BoundedNetwork *network, int node, int most);

/* Takes the nodes one step further out that are not barred. False if there are none. */
bool grow_one_step(BoundedNetwork *network);

static inline bool has_too_much(const Scale *scale) {
    return scale->held.sum > scale->held.upper->bounds.most;
}

static inline bool has_too_little(const Scale *scale) {
    return scale->reached < scale->held.lower->bounds.least;
}

#endif
