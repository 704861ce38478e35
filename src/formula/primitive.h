/* The few kinds of statement over literals that every rule comes down to, beside tallies.
 *
 * A literal is a variable from 1, its negation, or a constant, as in DIMACS. The variables of the
 * sites and selectors come first. Each later one is defined by one primitive from earlier ones, so
 * the primitives are a circuit in order, and add no solution; only PRIMITIVE_CHOICE is free. */
#ifndef GRIDLAW_FORMULA_PRIMITIVE_H
#define GRIDLAW_FORMULA_PRIMITIVE_H

#include "formula/graph/network.h"

typedef struct {
    long long value;
    int literal;
} Alternative;

/* Exactly one alternative is true. Their values ascend, and no literal is FALSE_LITERAL. */
typedef struct {
    int id; /* dense within a formula */
    int count;
    const Alternative *alternatives;
} Number;

typedef struct {
    long long coefficient;
    const Number *number;
} Addend;

struct Linear {
    long long constant;
    VECTOR(Addend) addends;
};

/* The addends come to a value within the bounds. No number is among them twice. */
typedef struct {
    const Addend *addends;
    int count;
    Range bounds;
} LinearBound;

/* The least and the most that they can come to. */
Range addends_range(const Addend *addends, int count);

/* Whether it only counts literals. If so it writes them, one for each addend, and their bounds. */
bool bound_as_count(const LinearBound *bound, int *literals, Range *bounds);

enum { REJECTED = -1, NO_CONSTRAINT = -1 };

typedef struct {
    const Number *input;
    int state_count;
    const int *next; /* [state * input->count + alternative]: in the next layer, or REJECTED */
} Transitions;

/* Deterministic and layered; it starts in state 0. Every state lies on a path to the end. */
typedef struct {
    const Transitions *layers;
    int layer_count, end_count;
    const int *ends; /* for each end state, the variable that it defines; null if it must accept */
} Automaton;

typedef struct {
    const Term *term;
    Range bounds;
} LazyBound;

typedef enum {
    PRIMITIVE_CLAUSE,
    PRIMITIVE_LINEAR,
    PRIMITIVE_AUTOMATON, /* never has a guard */
    PRIMITIVE_CONNECTED, /* the true vertices of a graph are all joined */
    PRIMITIVE_ACYCLIC,   /* its true edges hold no cycle; its vertices have no literals */
    PRIMITIVE_PIECES,    /* likewise, but no cycle has just one false edge; it is a grid of cells */
    PRIMITIVE_COMPONENT,
    PRIMITIVE_COMPONENT_BOUNDS, /* with fixed weights; only after PRESOLVE_FULL */
    PRIMITIVE_LAZY,             /* a term is within bounds; only cuts can say so */
    PRIMITIVE_CHOICE,           /* its guard is a new variable that the sites do not fix */
    PRIMITIVE_KINDS
} PrimitiveKind;

typedef struct {
    PrimitiveKind kind;
    int constraint; /* its premise, as an index into the model's; of a definition, its first user */
    int guard;      /* it need only hold if this does */
    bool defines;   /* it demands nothing: the guard is a new variable, true just when it holds */
    union {
        Ints clause;
        LinearBound linear;
        const Automaton *automaton;
        const Graph *graph;
        const RootedComponent *component;
        const ComponentBounds *bounds;
        LazyBound lazy;
    };
} Primitive;

#endif
