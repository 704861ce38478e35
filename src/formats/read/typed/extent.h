/* Where a grid may end, judged by the shape of the rows alone. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_EXTENT_H
#define GRIDLAW_FORMATS_READ_TYPED_EXTENT_H

#include "formats/read/typed/sheet.h"

/* A block is a run of rows without a gap, or of rows that all have the same gap between them. */
typedef struct {
    int first;  /* of the sheet's rows */
    int block;  /* rows in the first block */
    int joined; /* rows in it and the blocks of its width that follow, up to a square */
    bool even;  /* those blocks are all of one height */
    int width;  /* of the typical row */
} Extent;

/* Of the grid that starts at an existing row. `height` is what a header says, or 0. */
Extent find_extent(Sheet *sheet, int first, int height);

/* Spaces may only group the cells of a square's packed rows, as in `53. .7. ...`. If they do, this
 * is the sheet split so, and the extent is changed to suit it; else it is the same sheet. */
Sheet *regrouped(Sheet *sheet, Extent *extent);

/* Whether a square is followed by a row of dashes or of empty cells, and then by another. */
bool has_divider(Sheet *sheet, int first, int side);

#endif
