/* Finds the literals that a formula forces, before PicoSAT loads it. */
#ifndef GRIDLAW_SOLVE_SAT_UNITS_H
#define GRIDLAW_SOLVE_SAT_UNITS_H

#include "solve/sat/cnf.h"

/* By unit propagation and probing, which starts with the first so many variables. The result can be
 * indexed by any literal: 1 if it holds in every model, -1 if in none, else 0. It is null if there
 * is no model. */
const signed char *find_units(Scope *scope, const Cnf *cnf, int probed_count);

#endif
