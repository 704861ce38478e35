/* PicoSAT, made safe: it lives in a scope, obeys the budget and never aborts. After a failure is
 * raised from any of these calls, the solver can only be closed with its scope. */
#ifndef GRIDLAW_SOLVE_SAT_SOLVER_H
#define GRIDLAW_SOLVE_SAT_SOLVER_H

#include "solve/sat/projection.h"
#include "solve/sat/reply.h"

#include <stdio.h>

enum { NO_DECISION_LIMIT = -1 };

typedef struct Solver Solver;

/* The formula may grow: each call to solver_solve() first loads its new clauses. A solution keeps
 * its lazy clauses too. */
Solver *solver_new(Scope *scope, const Cnf *cnf);

/* Writes PicoSAT's RUP trace. Call it first, and add no clause later. */
void solver_trace(Solver *solver, FILE *trace);

/* A clause for this solver alone, with no constants; and the blocking clause of a solution. */
void solver_add(Solver *solver, const int *literals, int count);
void solver_exclude(Solver *solver, Projection projection, const bool *values);

/* Assumptions hold for this call only, and may be constants. SAT_UNKNOWN means that the decisions
 * ran out; a stop is raised. */
SatResult solver_solve(Solver *solver, const int *assumptions, int count, int decision_limit);

/* After SAT_SATISFIABLE, and before the next clause or call: variables 1 to `count`. */
void solver_copy_values(const Solver *solver, bool *values, int count);

/* After SAT_UNSATISFIABLE, likewise: whether an assumption had a part. Not a minimal set. */
bool solver_failed(const Solver *solver, int assumption);

/* Which way to try a variable first. */
void solver_prefer(Solver *solver, int literal);

/* Turns off failed-literal probing, which costs more than it gains in many short calls. */
void solver_skip_probing(Solver *solver);

/* After so many propagations in all, every call gives SAT_UNKNOWN. */
void solver_limit_propagations(Solver *solver, long long limit);

/* How many propagations follow from assuming the literals; 0 if they clash. It lifts that limit. */
long long solver_consequences(Solver *solver, const int *literals, int count);

/* Over all calls so far: a measure of work that does not depend on the clock. */
long long solver_decisions(const Solver *solver);

/* For a new solver: finds what the formula forces (see units.h), and loads only the rest. */
void solver_load_simplified(Solver *solver, int probed_count);

#endif
