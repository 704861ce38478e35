/* Tests on pieces, areas and paths have no limits. So the component that a literal touches is found
 * on the trail's grid, and the tests that speak of it are evaluated there. */
#ifndef GRIDLAW_REASON_DEDUCE_COMPONENTS_H
#define GRIDLAW_REASON_DEDUCE_COMPONENTS_H

#include "reason/deduce/theory.h"

/* A vertex of a division that some test speaks of. Those of all divisions are numbered together. */
typedef struct {
    const Term *division;
    int first; /* the number of the division's first vertex */
    int cell;
    int clue;        /* a premise with a clue that speaks of its component, or NO_PREMISE */
    Ints tests;      /* that do so */
    long long check; /* the last that took in its component */
    long long epoch; /* of the evaluation that found the next */
    bool is_comparable;
} Vertex;

typedef struct {
    Ints vertices; /* that are joined to the first; none unless that is a member */
    Ints sites;    /* that make it so, or could extend it */
} Survey;

typedef struct Components {
    VECTOR(Vertex) vertices;
    Survey survey; /* the latest */
    /* The rest is private. */
    Scope *scope;
    const Theory *theory;
    const int *grid;
    int *shown; /* a grid with only the reasons of a cut */
    VECTOR(struct SetTest) tests;
    Ints *touched;       /* for each site, the vertices whose components it may change */
    Ints *operand_sites; /* by term, for the operands of divisions */
    Evaluation evaluation;
    Ints learnt;
    long long *site_visits, *vertex_visits, visit, check, epoch;
} Components;

/* Null if no allowed premise has such a test. It reads the grid anew at each call. */
Components *components_new(Scope *scope, const Theory *theory, const bool *allowed,
                           const int *grid);

const Survey *survey_component(Components *components, int vertex);

/* Whether a test on the vertex's component fails. If not, the survey is of that component. The cut
 * may be null; otherwise it gets the reasons. */
bool breaks_component(Components *components, int vertex, Cut *cut);

/* The same for those at a literal that has just become true. `looked_at` gets their open sites. */
bool find_component_cut(Components *components, int literal, Cut *cut, Ints *looked_at);

#endif
