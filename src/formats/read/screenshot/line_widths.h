/* How wide the lines between a board's cells are. Many boards draw walls wider than the rest. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_LINE_WIDTHS_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_LINE_WIDTHS_H

#include "formats/read/screenshot/lattice.h"

/* In pixels of full ink: for each cell, of the line after it along each axis, or 0 at the rim. */
typedef struct {
    double *after[AXES];
    double widest;
} LineWidths;

LineWidths measure_lines(Scope *scope, const Image *image, const Lattice *board);

#endif
