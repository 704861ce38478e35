/* A grid of runs, as in Kakuro. The site's lacks the top row and the left column, which are black.
 * It wants different digits in a run even if that has no sum; our rules want them where there is a
 * clue, so such a run gets a bare one. A sum of 0 is none, and one that no white cell follows is
 * neither shown nor checked. */
#include "formats/links/board.h"

bool starts_run(const Puzzle *puzzle, int cell, int way, int length) {
    const Geometry geometry = {.height = puzzle->height, .width = puzzle->width};
    for (int i = 0; i < length; i++) {
        cell = cell_beside(&geometry, cell, way == ACROSS ? DIRECTION_RIGHT : DIRECTION_DOWN);
        if (cell == NO_SITE || puzzle->givens[cell] == HOLE)
            return false;
    }
    return true;
}

/* The sums are the last two meanings of the first case. */
void settle_runs(Board *board, const LinkPart *part) {
    Puzzle *puzzle = board->puzzle;
    const int count = puzzle_cell_count(puzzle);
    for (int cell = 0; cell < count; cell++)
        if (cell < puzzle->width || cell % puzzle->width == 0)
            puzzle->givens[cell] = HOLE;
    const LinkCase *own = part->cases.items;
    for (int way = 0; own && own->count >= RUN_WAYS && way < RUN_WAYS; way++) {
        const Meaning *meaning = &own->meanings[own->count - RUN_WAYS + way];
        const int kind = meaning->kind == MEANS_CLUE ? own_kind(board, meaning) : -1;
        if (kind < 0 || board->rules->clue_kinds.items[kind].placement != ON_CELL)
            continue;
        bool *has_sum = NEW_ARRAY(board->scope, bool, count);
        int kept = 0;
        FOR_EACH (const ClueAtDepth, found, board->found) {
            const Clue *clue = &found->clue;
            if (clue->kind == kind && clue->value_count > 0 && clue->values[0] > 0)
                has_sum[clue->place] = starts_run(puzzle, clue->place, way, 1);
            if (clue->kind != kind || has_sum[clue->place])
                board->found.items[kept++] = *found;
        }
        board->found.count = kept;
        for (int cell = 0; cell < count; cell++)
            if (puzzle->givens[cell] == HOLE && !has_sum[cell] && starts_run(puzzle, cell, way, 2))
                PUSH(board->scope, board->found,
                     (ClueAtDepth){.clue = {kind, cell, .position = puzzle->position}});
    }
}
