/* What stands on the board before there is a solution: holes, and fixtures such as the trees of
 * Tents. Both follow the symmetry that is wished. */
#ifndef GRIDLAW_REASON_GENERATE_SCENERY_H
#define GRIDLAW_REASON_GENERATE_SCENERY_H

#include "reason/generate/draft.h"

bool has_holes(const PuzzleSpec *spec);
bool has_scenery(const PuzzleSpec *spec);

/* Replaces the draft's holes and clues. The clues are bare, and some grid may or may not obey
 * them. Any regions must be in place. */
void set_scenery(Scope *scope, Draft *draft);

#endif
