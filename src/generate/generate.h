/* Making a puzzle with exactly one solution, for any rules. */
#ifndef GRIDLAW_GENERATE_GENERATE_H
#define GRIDLAW_GENERATE_GENERATE_H

#include "generate/spec.h"
#include "model/answer.h"

#include <stdint.h>

/* One candidate, which depends only on the spec and the seed. It has been solved afresh and
 * found unique, and none of its givens is needless. Its model is null if its grade is not the one
 * asked for. Fails, as bad input, where there is no puzzle to be found. */
Answer generate_puzzle(Scope *scope, const PuzzleSpec *spec, uint64_t seed);

#endif
