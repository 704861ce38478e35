/* A drawing as an SVG document: shapes and text only, on white. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_SVG_H
#define GRIDLAW_FORMATS_WRITE_PRINT_SVG_H

#include "formats/write/print/drawing.h"

void write_svg(Text *out, const Drawing *drawing);

#endif
