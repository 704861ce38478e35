/* The numbers above a grid: `ROWS COLS K`, `ROWS COLS`, `SIDE K` or `SIDE`, on one line or more. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_HEADER_H
#define GRIDLAW_FORMATS_READ_TYPED_HEADER_H

#include "formats/read/typed/extent.h"

typedef struct {
    long long numbers[MOST_HEADER_NUMBERS];
    int count;
} Header;

/* The header that starts at this row, and the grid below it. It has no numbers if there is none. */
Header find_header(Sheet *sheet, int first, Extent *grid);

/* Gives the context its k. Fails if the size is another. */
void apply_header(ReadContext *context, const Header *header, int height, int width);

#endif
