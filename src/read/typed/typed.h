/* Text that does not announce its form: grids as people type them, and one puzzle a line. */
#ifndef GRIDLAW_READ_TYPED_TYPED_H
#define GRIDLAW_READ_TYPED_TYPED_H

#include "read/meaning.h"
#include "read/typed/extent.h"

/* Drops at least one line. Null if that was no puzzle: a title, or what lies between grids. */
Puzzle *read_typed(ReadContext *context);

/* ---- one_line.c ---- */

/* All the cells, or rows between `/` or `;`, or packed rows between spaces. `size` is a puzzle
 * that the table is for, or null. */
CellTable table_of_line(ReadContext *context, Span line, bool regions, const Puzzle *size);
Puzzle *read_one_line(ReadContext *context, Span line);

/* Folds all the cells into the size of that puzzle, or the rules' usual size, or a square. */
CellTable table_of_square(ReadContext *context, Row row, const Puzzle *size);

/* ---- grid.c ---- */

typedef struct {
    int count;      /* of the sheet's rows */
    Puzzle *puzzle; /* null if they are none */
    bool packed;
    const char *note;
    Failure failure;
} GridReading;

/* These very rows as one grid. Its notes go to the reading, not to the context. */
GridReading try_rows(ReadContext context, const Row *rows, int count);

/* The grid at the top of the sheet. It drops nothing. */
GridReading try_grid(Sheet *sheet);

/* Drops the one grid that comes next, and returns its rows: none if a form starts first. */
Rows take_grid_rows(ReadContext *context, bool regions);

/* Reads and drops the grid below a header. */
Puzzle *read_under_header(ReadContext *context, long long height, long long width, long long k);

#endif
