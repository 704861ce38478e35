/* Which of a sheet's rows make one grid, judged by their shape alone. */
#ifndef GRIDLAW_READ_TYPED_EXTENT_H
#define GRIDLAW_READ_TYPED_EXTENT_H

#include "read/typed/sheet.h"

/* A piece is a run of rows without a gap, or of rows that all have the same gap between them. */
typedef struct {
    int piece;  /* rows in the first piece */
    int joined; /* rows in it and the pieces of its width that follow, up to a square */
    bool even;  /* those pieces are all of one height */
    int width;  /* of the typical row */
} Extent;

/* Of the grid that starts at an existing row. */
Extent find_extent(Sheet *sheet, int first);

/* Whether these rows are as many as each has cells. */
bool is_square(const Sheet *sheet, int first, int count);

#endif
