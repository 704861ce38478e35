#include "formats/read/forms/clue_list.h"

void note_holes_in_clues(ReadContext *context, const Puzzle *puzzle) {
    int noted_kind = -1;
    FOR_EACH (const Clue, clue, puzzle->clues)
        FOR_EACH (const int, cell, clue->cells) {
            if (puzzle->givens[*cell] != HOLE || clue->kind == noted_kind)
                continue;
            noted_kind = clue->kind;
            reading_note(context, "holes such as %s are left out of each `%s`",
                         cell_name(context->scope, puzzle->width, *cell),
                         context->expectation->rules->clue_kinds.items[clue->kind].name);
        }
}

int require_cell(Scope *scope, const Puzzle *puzzle, long long row, long long column,
                 Position position) {
    if (row < 1 || row > puzzle->height || column < 1 || column > puzzle->width)
        fail_at(scope, position, "r%lldc%lld is outside the %d×%d grid", row, column,
                puzzle->height, puzzle->width);
    return (int)((row - 1) * puzzle->width + column - 1);
}

void mark_edge(ReadContext *context, const Geometry *geometry, Puzzle *puzzle, int edge, int mark,
               Position position) {
    if (mark == UNDECIDED)
        return;
    const Model grid = {.puzzle = context->subject ? context->subject : puzzle,
                        .cell_count = puzzle_cell_count(puzzle),
                        .geometry = *geometry};
    if (mark > 0 && site_given(&grid, edge) == HOLE)
        fail_at(context->scope, position, "the holes leave no room for a line at %s",
                site_name(context->scope, geometry, edge));
    puzzle_give(context->scope, puzzle, geometry, edge, mark);
}

void fill_unshown_cells(const ReadContext *context, Puzzle *puzzle) {
    if (!context->expectation->filled || context->expectation->rules->symbols)
        return;
    const Puzzle *holes = context->subject ? context->subject : puzzle;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (holes->givens[cell] != HOLE && puzzle->givens[cell] == UNDECIDED)
            puzzle->givens[cell] = 0;
}
