/* Givens or clues, and regions, as two grids of one size, in either order. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_PAIR_H
#define GRIDLAW_FORMATS_READ_TYPED_PAIR_H

#include "formats/read/typed/extent.h"

typedef enum { NO_PAIR, GIVENS_FIRST, GIVENS_SECOND } GridPair;

/* Of this grid and the one that follows it. */
GridPair find_pair(Sheet *sheet, Extent upper);

#endif
