/* How results are to look. */
#ifndef GRIDLAW_WRITE_STYLE_H
#define GRIDLAW_WRITE_STYLE_H

#include <stdbool.h>

typedef enum {
    FORMAT_DEFAULT,
    FORMAT_LINE,
    FORMAT_LETTERS,
    FORMAT_GRID,
    FORMAT_PRETTY, /* box-drawn, for a terminal */
    FORMAT_JSON,
    FORMAT_SVG,
    FORMAT_URL,
    FORMAT_BITS,
    FORMAT_CELLS,
    FORMAT_PUZZLE, /* our own layered file */
    FORMAT_PNG,
    FORMAT_COUNT,
} Format;

typedef struct {
    Format format;
    bool terminal; /* the default format is then FORMAT_PRETTY */
    bool color;
    bool ascii;
    const char *title; /* for pictures, in place of the puzzle's own; or null */
} Style;

#endif
