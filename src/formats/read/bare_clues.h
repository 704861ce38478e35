/* A grid without a heading, under rules with clues on cells: a Slitherlink's numbers. */
#ifndef GRIDLAW_FORMATS_READ_BARE_CLUES_H
#define GRIDLAW_FORMATS_READ_BARE_CLUES_H

#include "formats/read/table.h"

/* False, with nothing read, if the grid holds no such clue or its numbers may be symbols. */
bool read_bare_clues(ReadContext *context, const CellTable *table, Puzzle *puzzle);

#endif
