/* The colours behind regions. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_TINTS_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_TINTS_H

#include "model/puzzle/puzzle.h"

typedef struct {
    int rgb;      /* for print */
    int xterm;    /* the nearest of a terminal's 256 */
    bool is_dark; /* it needs white text */
} Tint;

/* One for each region: the puzzle's own colour, or else a pale one. */
const Tint *region_tints(Scope *scope, const Puzzle *puzzle);

#endif
