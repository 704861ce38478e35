#include "model/puzzle/puzzle.h"

const char *side_word(Direction side) {
    static const char *const words[DIRECTIONS] = {"top", "bottom", "left", "right"};
    return words[side];
}

static bool faces_columns(Direction side) {
    return side == DIRECTION_UP || side == DIRECTION_DOWN;
}

int side_length(const Puzzle *puzzle, Direction side) {
    return faces_columns(side) ? puzzle->width : puzzle->height;
}

static Ints cells_at_corner(Scope *scope, const Puzzle *puzzle, int corner) {
    const Geometry flat = {.height = puzzle->height, .width = puzzle->width};
    const int row = corner / (puzzle->width + 1), column = corner % (puzzle->width + 1);
    Ints cells = {0};
    for (int i = 0; i < 4; i++) {
        const int cell = cell_at(&flat, row - 1 + i / 2, column - 1 + i % 2);
        if (cell != NO_SITE)
            PUSH(scope, cells, cell);
    }
    return cells;
}

static Ints cells_from_side(Scope *scope, const Puzzle *puzzle, Direction side, int line) {
    const int length = faces_columns(side) ? puzzle->height : puzzle->width;
    Ints cells = {0};
    for (int i = 0; i < length; i++) {
        const int along = side == DIRECTION_UP || side == DIRECTION_LEFT ? i : length - 1 - i;
        PUSH(scope, cells,
             faces_columns(side) ? along * puzzle->width + line : line * puzzle->width + along);
    }
    return cells;
}

Ints clue_cells(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue) {
    Ints cells = {0};
    switch (kind->placement) {
    case ON_CELL:
        PUSH(scope, cells, clue->place);
        return cells;
    case ON_REGION:
        for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
            if (puzzle->regions[cell] == puzzle->regions[clue->place])
                PUSH(scope, cells, cell);
        return cells;
    case ON_CORNER:
        return cells_at_corner(scope, puzzle, clue->place);
    case ON_SIDE:
        return cells_from_side(scope, puzzle, clue->side, clue->place);
    case ON_CELLS:
        break;
    }
    return clue->cells;
}
