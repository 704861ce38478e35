/* A picture as it is printed: its grids, their margins, and the words above and below them. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_PLATE_H
#define GRIDLAW_FORMATS_WRITE_PRINT_PLATE_H

#include "formats/write/picture/picture.h"
#include "formats/write/print/drawing.h"

/* A cell is PLATE_CELL units wide, and PLATE_BORDER of them are left clear all round. */
enum { PLATE_CELL = 48, PLATE_BORDER = 16 };

/* Without the title, which whoever places the plate may want elsewhere. */
Drawing *draw_plate(Scope *scope, const Picture *picture, const Style *style);

/* The plate with a title above it and a footnote under it; either may be null. */
Drawing *entitle_plate(Scope *scope, const Drawing *plate, const char *title, const char *footnote);

#endif
