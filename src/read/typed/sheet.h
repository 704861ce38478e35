/* The typed rows that lie ahead in the stream, without the lines that only surround them. */
#ifndef GRIDLAW_READ_TYPED_SHEET_H
#define GRIDLAW_READ_TYPED_SHEET_H

#include "read/forms/form.h"
#include "read/line.h"
#include "read/row.h"

/* In a batch of lines, whether one that is not plain is a puzzle after all. */
bool is_disguised_puzzle(ReadContext *context, Span line);

typedef struct {
    ReadContext *context;
    Splitting splitting;
    int header_width; /* as a header gave it, or 0 */
    bool is_one_grid; /* so no row of dashes parts it */
    VECTOR(Row) rows;
    Row plain; /* the next that is surely a row, which is `plain_ahead` lines ahead */
    int plain_ahead;
    int lines_seen, cell_count;
    Gap gap;                /* since the last row */
    bool ended;             /* there are no more rows in sight */
    bool overflowed;        /* because there are more than any grid has */
    const Form *form_after; /* because this starts */
} Sheet;

/* Nothing may be dropped from the stream while a sheet is in use, but by sheet_drop(). */
Sheet sheet_open(ReadContext *context, Splitting splitting);

/* Whether there is such a row. It may move `rows`. */
bool sheet_has(Sheet *sheet, int index);

/* Drops from the stream all up to the end of the first `count` rows, or of what was seen if there
 * are none. The rows stay valid. */
void sheet_drop(Sheet *sheet, int count);

#endif
