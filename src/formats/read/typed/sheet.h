/* The typed rows that lie ahead in the stream, without the lines that only surround them. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_SHEET_H
#define GRIDLAW_FORMATS_READ_TYPED_SHEET_H

#include "formats/read/forms/form.h"
#include "formats/read/row.h"

typedef struct {
    ReadContext *context;
    Splitting splitting;
    Rows rows;
    Row plain; /* the next that is surely a row, which is `plain_ahead` lines ahead */
    int plain_ahead;
    int lines_seen, cell_count;
    Gap gap; /* since the last row */
    bool is_ruled_off;
    bool ended;             /* there are no more rows in sight */
    bool overflowed;        /* because there are more than any grid has */
    const Form *form_after; /* because this starts */
} Sheet;

/* Nothing may be dropped from the stream while a sheet is in use, but by sheet_drop(). */
Sheet *sheet_open(ReadContext *context, Splitting splitting);

/* Null if there is no such row. It may move the rows that were asked for earlier. */
const Row *sheet_row(Sheet *sheet, int index);

/* Drops from the stream all up to the end of the first `count` rows, or of what was seen if there
 * are none. The rows stay valid. */
void sheet_drop(Sheet *sheet, int count);

/* Whether it starts with one of the rules' own characters, and holds only those and blanks. */
bool is_all_symbols(const Splitting *splitting, const Row *row);

#endif
