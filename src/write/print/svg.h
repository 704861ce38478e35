/* A drawing as an SVG document: shapes and text only, on white. */
#ifndef GRIDLAW_WRITE_PRINT_SVG_H
#define GRIDLAW_WRITE_PRINT_SVG_H

#include "write/print/drawing.h"

void write_svg(Text *out, const Drawing *drawing);

#endif
