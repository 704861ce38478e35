/* A formula's clauses, sums and automata as decision diagrams.
 *
 * A defined variable is replaced by the diagram of its definition where that stays small, which
 * gives the fewest states. Otherwise the circuit is cut there: the variable keeps a level of its
 * own, and is required to agree with its definition. The sites fix it, so that adds no solution. */
#ifndef GRIDLAW_COUNT_DIAGRAM_CIRCUIT_H
#define GRIDLAW_COUNT_DIAGRAM_CIRCUIT_H

#include "count/diagram/diagram.h"
#include "count/diagram/levels.h"

typedef struct {
    Scope *scope;
    const Formula *formula;
    Levels levels;
    Diagrams diagrams;
    int *variables; /* the diagram of each defined one */
    bool *is_cut;   /* for each level */
    Ints required;  /* conditions that all must hold */
    Ints children;  /* scratch */
} Circuit;

/* With no primitive added yet. `order` has every site. */
Circuit *circuit_new(Scope *scope, const Formula *formula, const int *order);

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
