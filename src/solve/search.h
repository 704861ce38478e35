/* An encoding's solutions, one after another, from PicoSAT or an outside solver. */
#ifndef GRIDLAW_SOLVE_SEARCH_H
#define GRIDLAW_SOLVE_SEARCH_H

#include "solve/encode/encode.h"
#include "solve/incremental.h"
#include "solve/sat/reply.h"
#include "solve/solve.h"

typedef struct Search Search;

/* It lives in the encoding's scope, and adds clauses to its formula. */
Search *search_new(Encoding *encoding, const SolveOptions *options);

/* Null with an outside solver. */
IncrementalSolver *search_solver(const Search *search);

/* Where there is another solution, `grid` is set to it, checked and allocated in `scope`. */
SatResult search_next(Search *search, Scope *scope, const int **grid);

/* A claim that a formula is unsatisfiable cannot be checked outright. This fails if a short
 * search proves it false, and otherwise returns whether that search confirmed it. */
bool doubt_unsatisfiable(const Cnf *cnf, const char *author);

#endif
