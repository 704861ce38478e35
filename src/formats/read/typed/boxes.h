/* The boxes that bars and lines draw in a typed Sudoku. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_BOXES_H
#define GRIDLAW_FORMATS_READ_TYPED_BOXES_H

#include "formats/read/row.h"

/* Sets the puzzle's h if that gives the rules the drawn boxes. Fails if they have others that
 * the user did not ask for. */
void read_drawn_boxes(ReadContext *context, const Row *rows, Puzzle *puzzle);

#endif
