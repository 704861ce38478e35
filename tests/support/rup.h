/* A checker of proofs by reverse unit propagation. It shares no code with gridlaw's handling of
 * formulas, and favours being plainly right over being fast. */
#ifndef GRIDLAW_TESTS_RUP_H
#define GRIDLAW_TESTS_RUP_H

#include "base/scope.h"

/* Null if `proof` refutes `formula`, both in DIMACS, and ends with the empty clause. Otherwise
 * what is wrong. The formula's header must be exact. */
const char *rup_fault(Scope *scope, const char *formula, const char *proof);

#endif
