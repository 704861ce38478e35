/* Reading clues off a solution. */
#ifndef GRIDLAW_REASON_GENERATE_READING_H
#define GRIDLAW_REASON_GENERATE_READING_H

#include "reason/generate/draft.h"

/* Takes bare clues, all of one kind. Returns, in the same order, those that can be true of the
 * draft's solution, with the values that make them so. */
Clues read_clues(Scope *scope, const Draft *draft, Clues places);

#endif
