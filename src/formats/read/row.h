/* One typed line, split into the text of its cells. */
#ifndef GRIDLAW_FORMATS_READ_ROW_H
#define GRIDLAW_FORMATS_READ_ROW_H

#include "formats/read/context.h"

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
    char delimiter; /* 0 if the cells are packed or between spaces */
    bool packed;
    long long line;
    Gap gap;
    bool is_ruled_off; /* the gap holds a drawn line */
} Row;

typedef VECTOR(Row) Rows;

typedef struct {
    const Symbols *named; /* characters that are cells, whatever else they may mean */
    bool regions;         /* so `+` and parentheses are labels */
    bool packed;          /* spaces only group the cells, as in `53. .7. ...` */
} Splitting;

Splitting splitting_for(const ReadContext *context, bool regions);

/* Keeps every empty cell. It stops at a few more cells than any puzzle has. */
Row row_split(Scope *scope, Span text, const Splitting *splitting);

/* Whether it has that many cells, perhaps with a separator before or after them. */
bool row_fits(const Row *row, int width);
bool row_has_cell(const Row *row, Span cell);
bool row_is_empty(const Row *row);

/* Whether a cell has its like beside it or, give or take a column, in the other row; as most cells
 * of a region do. The other row may be null. */
bool touches_its_like(const Row *row, int column, const Row *other);

/* Reads a line that is only numbers, perhaps before empty cells. Returns how many there are, or 0
 * if it has anything else or more than `most`. */
int row_numbers(const Row *line, long long *numbers, int most);

enum { MOST_HEADER_NUMBERS = 3 };

/* Whether it may be a header: a few numbers, of which the first is not 0. */
bool is_header_line(const Row *line);

/* The most common number of cells. */
int typical_width(const Row *rows, int count);

#endif
