/* The start of a puzzle: a random solution and, if the rules use them, regions that fit it. */
#ifndef GRIDLAW_GENERATE_FIRST_DRAFT_H
#define GRIDLAW_GENERATE_FIRST_DRAFT_H

#include "generate/draft.h"

/* Every cell of the draft is given. Refuses the spec if a bounded search finds nothing. */
Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random);

#endif
