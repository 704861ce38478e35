/* Where all symbols are interchangeable, only one naming of them need be counted. */
#ifndef GRIDLAW_COUNT_RENAMING_H
#define GRIDLAW_COUNT_RENAMING_H

#include "base/wide.h"
#include "count/problem.h"

/* A problem with a few more givens, each of whose solutions stands for `factor` of this one's.
 * Often that is the problem itself, and 1. */
const Problem *fix_symbol_names(Scope *scope, const Problem *problem, mpz_ptr factor);

#endif
