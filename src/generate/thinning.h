/* Taking away the givens and clues that a puzzle can do without. */
#ifndef GRIDLAW_GENERATE_THINNING_H
#define GRIDLAW_GENERATE_THINNING_H

#include "generate/draft.h"

/* Of a draft with one solution, removes givens and then clues, each with its image, until the
 * number that is wished is reached or all that are left are needed. Fixtures stay, and are not
 * counted. Returns how many are left. */
int thin_draft(Scope *outer, Draft *draft);

#endif
