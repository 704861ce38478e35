/* Givens and regions as two grids of one size, in either order. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_PAIR_H
#define GRIDLAW_FORMATS_READ_TYPED_PAIR_H

#include "formats/read/typed/sheet.h"

typedef enum { NO_PAIR, GIVENS_FIRST, GIVENS_SECOND } GridPair;

/* Of the grid that starts at this row, and the one that follows it. */
GridPair find_pair(Sheet *sheet, int first, int height, int width);

#endif
