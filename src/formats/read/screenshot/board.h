/* Where the board is in a picture. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_BOARD_H

#include "formats/read/screenshot/lattice.h"

/* The largest board, since a page may show small examples too. Fails, with the reason, if there is
 * none, if it is cut off or askew, or if another is nearly as large. */
Lattice find_board(Scope *scope, const Image *image, Position position);

/* The index of the pixel nearest to a place that is measured in cells. */
int pixel_at(const Image *image, const Lattice *lattice, double x, double y);

#endif
