/* The colour of each cell of a board, and which cells share one. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_PAINT_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_PAINT_H

#include "formats/read/screenshot/lattice.h"

typedef struct {
    Colour *colours; /* of the cells, behind any marks */
    int *classes;    /* for each cell, one cell that stands for all of its colour */
    int marked_count;
    bool has_close_colours; /* that shading or compression could have made of one */
} Paint;

/* Fails if a cell has no plain colour, or two are neither clearly alike nor clearly different. */
Paint read_paint(Scope *scope, const Image *image, const Lattice *board, Position position);

#endif
