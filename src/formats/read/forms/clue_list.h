/* What the forms that carry clues and drawn lines share. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_CLUE_LIST_H
#define GRIDLAW_FORMATS_READ_FORMS_CLUE_LIST_H

#include "formats/read/table.h"

static inline ClueList clue_list_open(ReadContext *context, Puzzle *puzzle, int kind) {
    return clue_list_new(context->scope, puzzle, context->expectation->rules->clue_kinds, kind);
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
