/* The lines above a grid. */
#ifndef GRIDLAW_READ_TYPED_TITLE_H
#define GRIDLAW_READ_TYPED_TITLE_H

#include "read/typed/sheet.h"

enum { MOST_TITLE_LINES = 4 };

/* Whether it starts as a sentence or a heading does, or ends in a colon. */
bool is_prose(Span line);

/* Whether the sheet's first row is a title, and no part of a puzzle. */
bool starts_with_title(Sheet *sheet);

/* `ROWS COLS K`, or the first one or two of those. */
typedef struct {
    long long height, width, k; /* k is -1 if it is not given */
} Header;

bool starts_with_header(Sheet *sheet, Header *header);

#endif
