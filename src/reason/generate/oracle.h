/* Questions about a model's solutions whose answers follow from the model alone. Whichever
 * solution PicoSAT happens to find only saves questions, so a new encoding or another build of
 * PicoSAT changes no answer, unless a question runs into the decision limit. */
#ifndef GRIDLAW_REASON_GENERATE_ORACLE_H
#define GRIDLAW_REASON_GENERATE_ORACLE_H

#include "base/random.h"
#include "solve/incremental.h"

typedef struct Oracle Oracle;

/* The limit is for each question, and may be NO_DECISION_LIMIT. */
Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit);

/* For clauses of the caller's own. Later questions about givens assume these literals too, and have
 * this limit. */
Encoding *oracle_encoding(const Oracle *oracle);
void oracle_assume(Oracle *oracle, Ints literals, int decision_limit);

/* How a solution is picked, where the sites before leave a choice. */
typedef struct {
    int shunned; /* a symbol that is the last resort, or UNDECIDED */
    int percent; /* the chance of the second of two symbols; 0 treats all symbols alike */
} Bias;

/* Fills `grid` with a solution that `random` picks. Its lines reach all parts of the grid. The
 * oracle can take no more questions afterwards. */
SatResult oracle_pick_solution(Oracle *oracle, Random *random, Bias bias, int *grid);

/* A solution, and which of its sites are given. */
typedef struct {
    int *solution;
    bool *given;
} Givens;

/* Whether there is a solution that keeps the givens, and in which the cell holds the symbol, or
 * else does not. */
SatResult oracle_ask(Oracle *oracle, Givens givens, int cell, int symbol, bool holds);

/* Sets `sites` to those that the givens leave open, ascending. False when the decisions run out.
 * `sites` must have room for every site. */
bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *sites);

/* Whether the model surely has no solution but this one. The oracle can take no more questions. */
bool oracle_is_only(Oracle *oracle, const int *solution);

/* Forbids a solution, and has the solver look near it first. */
void forbid_solution(IncrementalSolver *solver, const int *solution);

#endif
