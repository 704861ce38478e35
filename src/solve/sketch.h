/* The start of a puzzle: a random solution and, if the rules use them, regions that fit it. */
#ifndef GRIDLAW_SOLVE_SKETCH_H
#define GRIDLAW_SOLVE_SKETCH_H

#include "solve/draft.h"

/* Every cell of the draft is given. Refuses the recipe if a bounded search finds nothing. */
Draft sketch_draft(Scope *scope, const Recipe *recipe, Random *random);

#endif
