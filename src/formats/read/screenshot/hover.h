/* A game darkens or lightens the cell under the pointer, which then looks like a region of its own.
 */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_HOVER_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_HOVER_H

#include "formats/read/screenshot/paint.h"

/* Gives such a cell its region's class. Fails if the picture leaves that in doubt, or if its walls
 * gainsay its colours. `wanted` is the number of regions, or 0 if any will do. */
void undo_hover(Scope *scope, const Image *image, const Lattice *board, Paint *paint, int wanted,
                Position position);

#endif
