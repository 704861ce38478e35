/* What the text of cells means under the rules. */
#ifndef GRIDLAW_FORMATS_READ_MEANING_H
#define GRIDLAW_FORMATS_READ_MEANING_H

#include "formats/read/table.h"
#include "model/puzzle/walls.h"

/* Whether it commonly stands for an undecided cell. */
bool is_blank_mark(Span text);

/* Whether each cell is a symbol, a bit or undecided. */
bool holds_only_symbols(const ReadContext *context, const CellTable *table, const Symbols *symbols);

bool has_pencil_marks(const ReadContext *context, const CellTable *table, const Symbols *symbols);

/* `meanings` has a symbol, UNDECIDED or HOLE for each token. */
void place_givens(ReadContext *context, const CellTable *table, const int *meanings,
                  Puzzle *puzzle);

/* Each fills one layer of a puzzle of the table's size, whose settings are already made. The
 * givens may be only its first rows. */
void read_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle);
void read_regions(ReadContext *context, const CellTable *table, Puzzle *puzzle);

/* Whether a grid without a heading may hold clues: some stand on cells or regions, and the rules'
 * symbols are no numbers. */
bool has_clue_grid(const ReadContext *context);
void read_clues_or_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle);

/* The regions if the rules use them, else the clues on cells or the givens. A solution may be
 * symbols, or the letters of its regions with capitals. */
Puzzle *puzzle_of_table(ReadContext *context, const CellTable *table);

typedef void LayerReader(ReadContext *context, const CellTable *table, Puzzle *puzzle);

/* Where all clues stand on the sides, a bare grid is a frame of them, a cell wider all round. */
bool wants_frame(const ReadContext *context);
Puzzle *puzzle_in_frame(ReadContext *context, const CellTable *table, LayerReader *read_inside);

/* Where no symbol is a number, a frame may also have just two sides, and clues on its cells. */
bool may_have_open_frame(const ReadContext *context);
bool shows_open_frame(const ReadContext *context, const CellTable *table);

/* The rows and columns that such a frame adds. */
Offset open_frame_size(const CellTable *table);

/* A Kakuro's cells such as `17\23`. */
bool shows_split_cells(const ReadContext *context, const CellTable *table);
Puzzle *puzzle_of_split_cells(ReadContext *context, const CellTable *table);

/* A player's marks: 0 for none, 1 for empty, 2 for a tree. In an answer, as in our letters, a cell
 * without a mark is empty. */
void read_marks(ReadContext *context, const int *marks, Puzzle *puzzle);

/* Makes each enclosed area a region, and requires their number. */
void read_walls(ReadContext *context, Walls walls, Puzzle *puzzle);

/* Fails unless there are as many regions as the rules imply. */
void require_region_count(ReadContext *context, const Puzzle *puzzle, int wanted);

_Noreturn void refuse_lone_solution(ReadContext *context);

#endif
