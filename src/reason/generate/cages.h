/* Dividing a solution into cages. */
#ifndef GRIDLAW_REASON_GENERATE_CAGES_H
#define GRIDLAW_REASON_GENERATE_CAGES_H

#include "reason/generate/draft.h"

/* Takes a draft in which every site is given, and leaves it with the same one solution, and with
 * connected cages in place of as many givens as it can. Does nothing if the rules have no cages. */
void cut_into_cages(Scope *scope, Draft *draft);

#endif
