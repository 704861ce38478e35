/* Counting a formula's models, for tests of encodings. */
#ifndef GRIDLAW_TESTS_FORMULAS_H
#define GRIDLAW_TESTS_FORMULAS_H

#include "solve/encode/methods.h"
#include "solve/sat/cnf.h"

enum { METHOD_COMBINATIONS = 12 };

Methods methods_by_index(int index);

/* Over all variables, so that a free auxiliary variable shows as a count that is too high. */
long long count_assignments(Scope *scope, const Cnf *cnf);

#endif
