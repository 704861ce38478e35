/* Reduced ordered multi-valued decision diagrams. A diagram is an int: a node, which branches on
 * the choice made at one level, or a leaf, which holds a number. Equal functions are one diagram.
 */
#ifndef GRIDLAW_COUNT_DIAGRAM_DIAGRAM_H
#define GRIDLAW_COUNT_DIAGRAM_DIAGRAM_H

#include "base/interner.h"

#include <limits.h>

/* A condition has the leaves 0 and 1. */
enum { FALSE_DIAGRAM = -1, TRUE_DIAGRAM = -2, LEAF_LEVEL = INT_MAX };

typedef struct {
    int level;
    int children[]; /* one for each choice; all are of later levels */
} DiagramNode;

typedef struct {
    Scope *scope;
    const int *arities; /* how many choices each level has */
    Interner nodes;
    Table cache;
    Ints stack;
    Ints visits; /* for each node, the last traversal to see it */
    int traversals;
    /* Once this is negative, results mean nothing, until it is raised again. */
    long long steps_left;
} Diagrams;

Diagrams diagrams_new(Scope *scope, const int *arities, long long steps);

static inline int leaf_of(int number) {
    return -1 - number;
}

static inline int leaf_number(int leaf) {
    return -1 - leaf;
}

static inline const DiagramNode *node_of(const Diagrams *diagrams, int diagram) {
    return (const void *)diagrams->nodes.keys.items[diagram].bytes;
}

static inline int top_level(const Diagrams *diagrams, int diagram) {
    return diagram < 0 ? LEAF_LEVEL : node_of(diagrams, diagram)->level;
}

/* What is left after a choice at a level that is no later than the top. */
static inline int diagram_after(const Diagrams *diagrams, int diagram, int level, int choice) {
    return top_level(diagrams, diagram) == level ? node_of(diagrams, diagram)->children[choice]
                                                 : diagram;
}

/* Whether it reads one level at most. */
bool is_shallow(const Diagrams *diagrams, int diagram);

int diagram_branch(Diagrams *diagrams, int level, const int *children);
int diagram_if(Diagrams *diagrams, int condition, int then, int otherwise);

/* Sets `nodes`, which is in the diagrams' scope, to all those of the diagram. */
void list_nodes(Diagrams *diagrams, int diagram, Ints *nodes);

#endif
