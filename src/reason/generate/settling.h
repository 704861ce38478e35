/* Changing a solution until its clues need no givens. */
#ifndef GRIDLAW_REASON_GENERATE_SETTLING_H
#define GRIDLAW_REASON_GENERATE_SETTLING_H

#include "reason/generate/draft.h"

/* Gives the draft all the clues that its solution allows, and leaves as few sites in doubt under
 * them as a bounded effort finds. Only those are given afterwards, unless the rules have many
 * symbols, where givens are usual and all stay. */
void settle_clues(Scope *scope, Draft *draft);

#endif
