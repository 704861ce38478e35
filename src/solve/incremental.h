/* The one incremental solver: a model in PicoSAT, to be asked again and again. It adds implied
 * clauses once a question proves hard, and checks every solution. Uniqueness, backbones, needless
 * clues, cores and optima are functions on it. */
#ifndef GRIDLAW_SOLVE_INCREMENTAL_H
#define GRIDLAW_SOLVE_INCREMENTAL_H

#include "solve/encode/encode.h"
#include "solve/sat/solver.h"

typedef struct IncrementalSolver {
    Encoding *encoding; /* for its literals, and further clauses */
    Solver *picosat;    /* for what solve/sat/solver.h offers beside solving */
    int *grid;          /* the latest solution, by site; it changes only when there is a new one */
    /* The rest is private. */
    Scope *scope;
    bool has_implied;
    bool is_exhausted; /* the sites had only one way to go, and that is excluded */
    bool *values;      /* of the projection, in the latest solution */
    Ints clause;       /* scratch */
} IncrementalSolver;

/* It lives in the encoding's scope, and adds clauses to its formula. */
IncrementalSolver *incremental_new(Encoding *encoding);

/* Assumptions hold for this call only, and may be constants. SAT_UNKNOWN means that the decisions
 * ran out; the limit may be NO_DECISION_LIMIT. */
SatResult incremental_solve(IncrementalSolver *solver, const int *assumptions, int count,
                            int decision_limit);

/* Excludes the latest solution, and no other. */
void incremental_exclude(IncrementalSolver *solver);

/* Straight after a refutation: whether an assumption had a part in it. Not a minimal set. */
bool incremental_failed(const IncrementalSolver *solver, int assumption);

/* Takes a solution that keeps the assumptions, and makes each site UNDECIDED on which another one
 * differs. False if a question ran out of decisions. */
bool narrow_to_backbone(IncrementalSolver *solver, const int *assumptions, int count, int *grid,
                        int decision_limit);

enum { DECISIONS_OF_DOUBT = 5000 };

/* A claim that a formula is unsatisfiable cannot be checked outright. This fails if a short
 * search proves it false, and otherwise returns whether that search confirmed it. */
bool doubt_unsatisfiable(const Cnf *cnf, const char *author);

/* Cube and conquer: a hard formula is split on a few variables, and the jobs share out the parts.
 * How many solutions the solver's formula has left, if that is below `most`; `most` may also mean
 * that it could not tell. If there is just one, it writes that to `grid`. Which of several it meets
 * first depends on the clock, so it shows none of them. */
int count_in_cubes(IncrementalSolver *solver, int most, int *grid);

/* So many cubes for other solvers, each ending in 0; fewer only if the sites have too few
 * variables. They name no others, so even with free variables a solution is in just one. */
Ints split_into_cubes(const Encoding *encoding, int count);

#endif
