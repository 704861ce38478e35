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
    bool has_lists;       /* so between spaces, a cell may hold commas */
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

/* The most common number of cells. */
int typical_width(const Row *rows, int count);

/* What a line is at first sight. All but the first two may yet prove to be rows. */
typedef enum {
    LINE_PLAIN,
    LINE_BLANK,
    LINE_COMMENT,
    LINE_BORDER,     /* +---+---+ */
    LINE_DASHES,     /* or a code fence */
    LINE_SEPARATORS, /* an empty row of a spreadsheet */
} LineKind;

LineKind line_kind(Span line);

/* As `#ff00aa` does, which is a label and no comment. */
bool starts_with_colour(Span text);

#endif
