/* Unsatisfiable cores: small sets of assumptions that cannot hold together. */
#ifndef GRIDLAW_REASON_DEDUCE_CORES_H
#define GRIDLAW_REASON_DEDUCE_CORES_H

#include "reason/deduce/trail.h"
#include "solve/incremental.h"

typedef struct Cores {
    IncrementalSolver *solver;
    int *
        selectors; /* the literal that assumes each member: a premise, or whatever is asked about */
    Ints literals; /* scratch */
    /* The rest is for premises. */
    const Trail *trail;
    Cnf *cnf;
    int *variables; /* for each of the theory's, its literal in the formula; 0 for none yet */
    int told;       /* so many of the trail's literals */
} Cores;

/* Only these premises can be asked about. What the trail has settled is taken as fact, now and at
 * each later test. */
Cores *cores_new(Scope *scope, const Trail *trail, const Ints *premises);

/* What a decision costs, from 1 for a formula of the usual size. */
int cores_decision_cost(const Cores *cores);

/* Whether the members can hold with a literal of the theory, or NO_LITERAL. If they cannot, those
 * that had no part in that are dropped. */
SatResult cores_test(Cores *cores, Ints *members, int supposed, int decision_limit);

/* Drops members, the last first, from a set that is known to be impossible. Returns whether what
 * is left is proved minimal, within the decisions allowed for each test and for all. */
bool cores_shrink(Cores *cores, Ints *members, int supposed, int each, long long all);

/* The allowed premises that the trail has not settled; those best kept in a core come first. */
Ints unsettled_premises(Scope *scope, const Trail *trail);

#endif
