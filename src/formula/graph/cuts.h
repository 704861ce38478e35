/* A cut is a clause about components, made when it is needed: these nodes wall one in, so it cannot
 * reach the rest, or has only one way out. Literals are as in a flood: 2v + 1 is the negation of
 * 2v, and 0 is always true. */
#ifndef GRIDLAW_FORMULA_GRAPH_CUTS_H
#define GRIDLAW_FORMULA_GRAPH_CUTS_H

#include "formula/graph/growth.h"

typedef enum {
    CUT_APART,       /* the component cannot reach the other */
    CUT_BEYOND,      /* what follows lies where it cannot reach */
    CUT_EXIT,        /* it has one way to the other */
    CUT_EARLY_LOOP,  /* a line would close it, and leave the other out */
    CUT_EXCESS,      /* it has too much */
    CUT_FULL,        /* it can take none of the nodes that follow */
    CUT_SHORT,       /* it cannot grow enough */
    CUT_GROWTH,      /* it has one way to grow */
    CUT_TOO_FAR,     /* the components that have what it lacks are too small to reach it */
    CUT_FAILED_TEST, /* a test on it is false already */
} CutKind;

typedef struct {
    CutKind kind;
    int premise;
    Ints others;                 /* further premises, which bound those that are too small */
    Ints reasons;                /* true literals */
    Ints literals;               /* open ones that follow; none if it is a contradiction */
    int site, other;             /* one in the component; and one outside it, or NO_SITE */
    int member;                  /* the literal that puts `site` in it */
    const ComponentBound *bound; /* null for connection */
} Cut;

/* The true nodes hang together. */
typedef struct {
    int premise;
    Network network;
    bool is_loop, is_orthogonal; /* as in its graph */
} Connection;

/* Both look near a node that has just been decided, and fill in the cut, whose vectors belong to
 * the flood's scope. Unless `is_thorough`, it gives up on what takes a long walk. */
bool find_connection_cut(const Connection *connection, Flood *flood, int node, bool is_thorough,
                         Cut *cut);
bool find_bound_cut(BoundedNetwork *network, int node, Cut *cut);

/* Keeps the room that the cut had. */
static inline void begin_cut(Cut *cut, CutKind kind, int premise, int site, int member) {
    *cut =
        (Cut){kind, premise, cut->others, cut->reasons, cut->literals, site, NO_SITE, member, NULL};
    cut->others.count = cut->reasons.count = cut->literals.count = 0;
}

/* That the nodes are as they are. */
static inline void add_reasons(Cut *cut, const Flood *flood, Ints nodes) {
    FOR_EACH (const int, node, nodes)
        PUSH(flood->scope, cut->reasons,
             flood->network.literals[*node] ^ is_false_node(flood, *node));
}

static inline void add_conclusion(Cut *cut, const Flood *flood, int node, bool holds) {
    PUSH(flood->scope, cut->literals, flood->network.literals[node] ^ !holds);
}

#endif
