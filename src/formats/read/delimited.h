/* A line of CSV, of TSV or of a Markdown table. */
#ifndef GRIDLAW_FORMATS_READ_DELIMITED_H
#define GRIDLAW_FORMATS_READ_DELIMITED_H

#include "base/limits.h"
#include "formats/read/row.h"

enum { MOST_ROW_CELLS = MAX_SIDE * (MAX_SIDE + 1), LONGEST_NUMBER = 3 };

/* The bytes that a line holds and that are free to be punctuation. */
typedef struct {
    bool has[256];
} Marks;

/* A tab, else a semicolon, else a comma, else a bar; or 0. */
char find_delimiter(Span text, const Marks *marks, const Splitting *splitting);

Row split_record(Scope *scope, Span text, char delimiter, const Marks *marks);

#endif
