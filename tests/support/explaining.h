/* What must hold of every explanation and hint. Each check fails the test itself. */
#ifndef GRIDLAW_TESTS_EXPLAINING_H
#define GRIDLAW_TESTS_EXPLAINING_H

#include "base/random.h"
#include "reason/explain/explain.h"

Answer solve_plainly(Scope *scope, const Model *model);
const Model *with_cell(Scope *scope, const Model *model, int cell, int content);
SpareGivens spare_of(Scope *scope, const Model *model);

/* Adds givens where two solutions differ. */
Answer make_unique(Scope *scope, Answer answer, Random *random);
Answer drop_spare_givens(Scope *scope, Answer answer);

bool conflict_holds(Scope *scope, const Answer *answer);

/* The path, a hint, and what is said of a wrong mark. */
bool unique_holds(Scope *scope, const Answer *answer);

/* Whatever fits the model; and if it has a solution, the same with givens that leave just one. */
bool everything_holds(Scope *scope, const Model *model, uint64_t seed);

#endif
