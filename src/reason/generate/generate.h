/* Making a puzzle with exactly one solution, for any rules. */
#ifndef GRIDLAW_REASON_GENERATE_GENERATE_H
#define GRIDLAW_REASON_GENERATE_GENERATE_H

#include "model/answer.h"
#include "reason/generate/spec.h"

#include <stdint.h>

/* One candidate, which depends only on the spec and the seed. It has been solved afresh and
 * found unique, and has no given or clue that the wishes do not need. Its model is null if its
 * grade or its number of givens is not the one wished for. Fails, as bad input, where there is no
 * puzzle to be found. */
Answer generate_puzzle(Scope *scope, const PuzzleSpec *spec, uint64_t seed);

/* The last guard before a puzzle is shown: solves it afresh, and fails unless it is unique. */
Answer prove_unique(Scope *scope, const Model *model);

#endif
