/* The start of a puzzle: a random solution, with any regions, holes and fixtures. */
#ifndef GRIDLAW_REASON_GENERATE_FIRST_DRAFT_H
#define GRIDLAW_REASON_GENERATE_FIRST_DRAFT_H

#include "reason/generate/draft.h"

/* Replaces the draft's solution with a random one of the model, if it finds one. */
SatResult pick_solution(Scope *outer, Draft *draft, const Model *model, int shunned);

/* Every site of the draft is given. Refuses the spec if a bounded search finds nothing. */
Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random);

#endif
