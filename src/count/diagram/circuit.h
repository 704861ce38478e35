/* A formula's clauses, sums and automata as decision diagrams.
 *
 * A defined variable is replaced by the diagram of its definition where that stays small, which
 * gives the fewest states. Otherwise the circuit is cut there: the variable keeps a level of its
 * own, and is required to agree with its definition. The sites fix it, so that adds no solution. */
#ifndef GRIDLAW_COUNT_DIAGRAM_CIRCUIT_H
#define GRIDLAW_COUNT_DIAGRAM_CIRCUIT_H

#include "base/interner.h"
#include "count/tracks/tracks.h"

#include <limits.h>

/* A formula's sites and defined variables, in the order in which a walk decides them. A variable
 * comes straight after the last site that it depends on. With a tiling, each cell is followed by a
 * level that chooses no tile, or one of those that have the cell as their first. */

/* The kinds that a diagram can stand for. */
enum {
    CIRCUIT_KINDS = PRIMITIVE_BIT(PRIMITIVE_CLAUSE) | PRIMITIVE_BIT(PRIMITIVE_LINEAR) |
                    PRIMITIVE_BIT(PRIMITIVE_AUTOMATON)
};

typedef struct {
    int count;
    int *sites;          /* for each level; NO_SITE for a variable's, whose choices are 0 and 1 */
    int *arities;        /* at least 1 */
    const int **symbols; /* that each choice puts in the site; a hole has HOLE */
    int *of_sites;
    int *of_variables; /* from the first defined one */
    Cases *tiles;      /* for each level, those of its choices from 1; null without a tiling */
} Levels;

/* Sets `literals` to those that a primitive of CIRCUIT_KINDS reads, or a track's closer awaits, and
 * `outputs` to the variables that it defines. Of any other kind, to none. */
void list_inputs(Scope *scope, const Primitive *primitive, Ints *literals);
void list_outputs(Scope *scope, const Primitive *primitive, Ints *outputs);

/* Reduced ordered multi-valued decision diagrams. A diagram is an int: a node, which branches on
 * the choice made at one level, or a leaf, which holds a number. Equal functions are one diagram. A
 * condition has the leaves 0 and 1. */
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

typedef struct {
    Scope *scope;
    const Formula *formula;
    const Tracks *tracks; /* or null */
    Levels levels;
    Diagrams diagrams;
    int *variables; /* the diagram of each defined one */
    Pair *tiled;    /* for each, the level and choice that make it false, if a tile does */
    bool *is_cut;   /* for each level */
    bool *is_read;  /* the same, of those of sites */
    bool is_strip;  /* its clusters must then be made alike all along it */
    Ints required;  /* conditions that all must hold */
    Ints children;  /* scratch */
} Circuit;

/* With no primitive added yet. `order` has every site. */
Circuit *circuit_new(Scope *scope, const Formula *formula, const Tracks *tracks, const int *order);

/* If so, none of its diagrams can be trusted. */
static inline bool is_too_large(const Circuit *circuit) {
    return circuit->diagrams.steps_left < 0;
}

int literal_diagram(Circuit *circuit, int literal);

/* The same, but it reads one level at most, since the circuit is cut if need be. */
int shallow_literal(Circuit *circuit, int literal);

/* Its leaves are the indices of the alternatives. */
int number_diagram(Circuit *circuit, const Number *number);

/* The outcome of whichever alternative is true. `diagram` is the number's. */
int diagram_switch(Circuit *circuit, const Number *number, int diagram, const int *outcomes);

/* A linear form, as a constant and what each choice adds to it. */
typedef struct {
    long long constant;
    long long **gains; /* for each level; null, or one for each choice, of which the least is 0 */
} Gains;

Gains gains_of(Circuit *circuit, const Linear *linear);

/* Compiles primitives into a circuit. Each adds those of CIRCUIT_KINDS, and leaves the others to
 * the caller. Definitions come first. */
void add_definitions(Circuit *circuit);
void add_requirements(Circuit *circuit);

/* Requires that the tiles cover each cell once. It comes last, since a border that nothing has read
 * loses its choices: it is then taken to be there, and only the tiles tell where it is not. */
void add_tiling(Circuit *circuit);

/* A circuit's requirements, conjoined where that makes them no larger. */
typedef struct {
    int diagram;
    int size;     /* in nodes */
    Ints support; /* the levels that it reads, ascending */
} Cluster;

typedef VECTOR(Cluster) Clusters;

/* None is TRUE_DIAGRAM. */
Clusters cluster_requirements(Circuit *circuit);

#endif
