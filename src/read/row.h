/* One typed line, split into the text of its cells. */
#ifndef GRIDLAW_READ_ROW_H
#define GRIDLAW_READ_ROW_H

#include "read/context.h"

/* What lies between a row and the one before. */
typedef enum {
    GAP_NONE,
    GAP_FAINT, /* comments, or the border of a box */
    GAP_BLANK, /* one blank line */
    GAP_WIDE,  /* more, or a line of dashes, or a code fence */
} Gap;

typedef struct {
    Span text;
    Span *cells; /* a spreadsheet's may be empty */
    int count;
    bool packed;
    long long line;
    Gap gap;
    bool is_divider; /* it only looks like a row, and parts two grids */
} Row;

typedef VECTOR(Row) Rows;

/* How to split. */
typedef struct {
    const Symbols *named; /* characters that are cells, whatever else they may mean */
    bool regions;         /* no cell can be empty */
    bool packed;          /* spaces only group the cells, as in `53. .7. ...` */
    bool hash_is_cell;    /* `#` starts no comment after the cells */
} Splitting;

Splitting splitting_for(const ReadContext *context, bool regions);

/* The cells point into the text. It stops at a few more than any puzzle has. */
Row row_split(Scope *scope, Span text, const Splitting *splitting);

/* Whether it has that many cells, perhaps with a separator before or after them. */
bool row_fits(const Row *row, int width);
bool row_has_cell(const Row *row, Span cell);
bool row_is_empty(const Row *row);

/* The first of the rows whose number of cells is the most common. */
const Row *typical_row(const Row *rows, int count);

/* Without quotes or blanks around it. */
Span unquoted(Span cell);

#endif
