/* Text that does not announce its form: grids as people type them, and one puzzle a line. Titles
 * and a header are set aside by their look. The few readings of the rest are parsed strictly and
 * tried on the rules; if two are left and no preference parts them, the user is asked. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_TYPED_H
#define GRIDLAW_FORMATS_READ_TYPED_TYPED_H

#include "formats/read/meaning.h"

/* Drops at least one line. Null if that was no puzzle: a title, or what lies between grids. */
Puzzle *read_typed(ReadContext *context);

/* The same for the next line of an open batch, which it may close instead. */
Puzzle *read_in_batch(ReadContext *context, Span next, LineKind kind);

/* Drops the one grid that comes next, and returns its rows: none if a form starts first. */
Rows take_grid_rows(ReadContext *context, bool regions);

/* All the cells, or rows between `/` or `;`, or packed rows between spaces. `size` is a puzzle
 * that the table is for, or null. */
CellTable table_of_line(ReadContext *context, Span line, bool regions, const Puzzle *size);

/* Folds all the cells into the size of that puzzle, or the rules' usual size, or a square. */
CellTable table_of_square(ReadContext *context, Row row, const Puzzle *size);

/* Whether three different letters stand together. */
bool has_word(Span text);

/* As line_kind(), but an answer in parts, such as `#---/01/01`, is no comment. */
LineKind line_kind_for(const ReadContext *context, Span line);

#endif
