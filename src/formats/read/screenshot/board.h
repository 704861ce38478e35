/* Where the board is in a picture. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H

#include "formats/read/screenshot/lattice.h"

typedef struct {
    const Image *image;
    Lattice lattice;
    const char *fault; /* or null */
    /* It would be a fault, but a square board is whole all the same; or null. */
    const char *fault_unless_square;
} Board;

/* The largest board, since a page may show small examples too. Fails, with the reason, if there is
 * none, if it is cut off or askew, or if another is nearly as large. */
Board find_board(Scope *scope, const Image *image, Position position);

#endif
