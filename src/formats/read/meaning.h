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

/* ---- clue_types.c: what the rules tell of a kind of clue ---- */

/* A kind whose value no rule reads is a mere mark: a tree, a pearl. */
bool reads_clue_value(const Rules *rules, int kind);

/* False if a clue of that kind and value breaks a rule all by itself, wherever it is tried. */
bool can_be_met(const ReadContext *context, const Puzzle *puzzle, int kind, long long value);

/* `.`, a spreadsheet's empty cell, and what --blank names. */
bool is_sure_blank(const ReadContext *context, Span text);

/* What stands for "no clue" among these entries of one kind: a sure blank, else a usual mark or a
 * number that cannot be met. Null bytes if every entry is a clue. */
Span find_clue_blank(ReadContext *context, const Puzzle *puzzle, int kind, Spans entries);

/* A grid without any blank may be full of clues, or use the context's `possible_blank` for none.
 * Fails unless the puzzle has a solution as it was read, which blanks would hardly leave it. */
void require_no_hidden_blank(ReadContext *context, const Puzzle *puzzle);

/* ---- clue_list.c: for the forms that carry clues and drawn lines ---- */

static inline ClueList clue_list_open(ReadContext *context, Puzzle *puzzle, int kind) {
    return clue_list_new(context->scope, puzzle, context->rules->clue_kinds, kind);
}

/* Once for each kind of clue that lists a hole among its cells. */
void note_holes_in_clues(ReadContext *context, const Puzzle *puzzle);

/* The cell at a row and column that count from 1. Fails if there is none. */
int require_cell(Scope *scope, const Puzzle *puzzle, long long row, long long column,
                 Position position);

/* Gives the edge a symbol, or leaves it UNDECIDED. Fails where holes or an earlier mark forbid it.
 */
void mark_edge(ReadContext *context, const Geometry *geometry, Puzzle *puzzle, int edge, int mark,
               Position position);

/* Marks the borders between cells that both have a label, by whether those differ. */
void read_pieces(ReadContext *context, const CellTable *labels, Puzzle *puzzle);

/* An answer to rules without symbols has nothing to say of its cells. */
void fill_unshown_cells(const ReadContext *context, Puzzle *puzzle);

#endif
