/* Candidates as text: the symbols of a site in their order, run together, as in `1 38 579`. Where
 * `12` could be one symbol, a `/` parts them. A site with none left is `!`. */
#ifndef GRIDLAW_FORMATS_CLUES_PENCIL_H
#define GRIDLAW_FORMATS_CLUES_PENCIL_H

#include "formats/read/table.h"
#include "model/answer.h"

/* Whether the text is several of the symbols or none, and cannot be just one. */
bool is_surely_pencilled(Scope *scope, const Symbols *symbols, Span text);

/* Strikes out the symbols that the text lacks. False unless it is several of them, or none. */
bool read_pencil_marks(Scope *scope, const Layer *layer, int site, Span text, Puzzle *puzzle);

/* A packed line with a character for each symbol of each cell, as the 729 of a Sudoku. False if
 * it is not that; otherwise the table has the cells' candidates. */
bool table_of_pencil_line(ReadContext *context, const Row *row, CellTable *table);

/* With counts, as `3:2` between commas. `between` is for a site without them. */
void write_candidates(Text *out, const Layer *layer, int site, const Prospects *prospects,
                      const char *between);

/* Each layer as rows. They have the puzzle file's headings if there are several, or if asked. */
void write_candidate_layers(Text *out, const Model *model, const Prospects *prospects,
                            bool has_headings);

#endif
