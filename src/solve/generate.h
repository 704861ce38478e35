/* Making a puzzle with exactly one solution, for any rules. */
#ifndef GRIDLAW_SOLVE_GENERATE_H
#define GRIDLAW_SOLVE_GENERATE_H

#include "model/answer.h"
#include "solve/recipe.h"

#include <stdint.h>

/* One candidate, which depends only on the recipe and the seed. It has been solved afresh and
 * found unique, and none of its givens is needless. Its model is null if its grade is not the one
 * asked for. Fails, as bad input, where there is no puzzle to be found. */
Answer generate_puzzle(Scope *scope, const Recipe *recipe, uint64_t seed);

#endif
