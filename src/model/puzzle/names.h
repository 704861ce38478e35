/* What a player calls a region or a clue. */
#ifndef GRIDLAW_MODEL_PUZZLE_NAMES_H
#define GRIDLAW_MODEL_PUZZLE_NAMES_H

#include "model/puzzle/puzzle.h"

/* The one name of each region, in prose and in pictures: its colour if it has one, as in "red" or
 * "light blue", or else its label. */
const char *const *region_words(Scope *scope, const Puzzle *puzzle);

/* Those words in a sentence: "regions a and c", "the red and blue regions". */
const char *regions_called(Scope *scope, const Puzzle *puzzle, const char *words, int count);

/* "region c" or, where regions have colours, "the red region". */
const char *region_name(Scope *scope, const Puzzle *puzzle, int region);

/* "the cage of 17 at r3c4", "the number 3 at r2c2", "the view 4 left of row 2". */
const char *clue_name(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue);

#endif
