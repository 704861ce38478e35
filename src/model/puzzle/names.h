/* What a player calls a region or a clue. */
#ifndef GRIDLAW_MODEL_PUZZLE_NAMES_H
#define GRIDLAW_MODEL_PUZZLE_NAMES_H

#include "model/puzzle/puzzle.h"

/* "region c" or, where regions have colours, "the red region". */
const char *region_name(Scope *scope, const Puzzle *puzzle, int region);

/* "the cage of 17 at r3c4", "the number 3 at r2c2", "the view 4 left of row 2". */
const char *clue_name(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue);

/* "1,2" for a list; empty for a bare clue. */
const char *clue_values(Scope *scope, const Clue *clue);

#endif
