/* A whole puzzle on one line, perhaps as a field of a table. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_ONE_LINE_H
#define GRIDLAW_FORMATS_READ_TYPED_ONE_LINE_H

#include "formats/read/table.h"

/* All the cells, or rows between `/` or `;`, or packed rows between spaces. `size` is a puzzle
 * that the table is for, or null. */
CellTable table_of_line(ReadContext *context, Span line, bool regions, const Puzzle *size);

/* Folds all the cells into the size of that puzzle, or the rules' usual size, or a square. */
CellTable table_of_square(ReadContext *context, Row row, const Puzzle *size);

/* As in `aab abb ccc`: most of the words have as many characters as there are words. */
bool are_packed_rows(const ReadContext *context, const Row *row);

/* Whether it has several fields, and one is a word long enough to be a puzzle. */
bool has_long_field(const Row *row);

Puzzle *read_one_line(ReadContext *context, Span line);

#endif
