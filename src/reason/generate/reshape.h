/* Reshaping regions until they need no givens. */
#ifndef GRIDLAW_REASON_GENERATE_RESHAPE_H
#define GRIDLAW_REASON_GENERATE_RESHAPE_H

#include "reason/generate/draft.h"

/* Takes a draft in which every cell is given, and leaves it with the same one solution and as few
 * givens as a bounded effort finds. Some of those may be needless. */
void reshape_regions(Scope *outer, Draft *draft);

#endif
