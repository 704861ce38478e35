/* Questions about a model's solutions whose answers follow from the model alone. Whichever
 * solution PicoSAT happens to find only saves questions, so a new encoding or another build of
 * PicoSAT changes no answer, unless a question runs into the decision limit. */
#ifndef GRIDLAW_SOLVE_ORACLE_H
#define GRIDLAW_SOLVE_ORACLE_H

#include "base/random.h"
#include "model/model.h"
#include "sat/solver.h"

typedef struct Oracle Oracle;

/* The limit is for each question, and may be NO_DECISION_LIMIT. */
Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit);

/* Fills `grid` with a solution that `random` picks, in which a cell holds the `shunned` symbol
 * only if the cells before it leave no choice; that may be UNDECIDED. The oracle can take no more
 * questions afterwards. */
SatResult oracle_pick_solution(Oracle *oracle, Random *random, int shunned, int *grid);

/* A solution, and which of its cells are given. */
typedef struct {
    int *solution;
    bool *given;
} Givens;

/* Whether a solution that keeps the givens has another symbol in this cell, which is not given.
 * True also when the decisions run out. */
bool oracle_can_differ(Oracle *oracle, Givens givens, int cell);

/* Sets `cells` to all such cells, ascending. False when the decisions run out. `cells` must have
 * room for every cell. */
bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *cells);

#endif
