/* Which symbols each site holds in some solution, and in how many. */
#ifndef GRIDLAW_COUNT_PROSPECTS_H
#define GRIDLAW_COUNT_PROSPECTS_H

#include "model/answer.h"

/* Takes an answer that is unique or multiple. The one returned has prospects, and its grid has
 * what all solutions share. */
Answer find_prospects(Scope *scope, const Answer *answer, bool with_counts);

#endif
