/* The table of the places where a clue may stand: for each its cells, and what a player calls it.
 */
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

static Ints own_cell(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    (void)puzzle;
    return (Ints){COPY_ARRAY(scope, &clue->place, 1), 1, 1};
}

static const char *at_cell(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                           const Clue *clue) {
    (void)kind;
    return format_string(scope, "at %s", cell_name(scope, puzzle->width, clue->place));
}

static Ints cells_at_corner(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    const Geometry flat = {.height = puzzle->height, .width = puzzle->width};
    const int row = clue->place / (puzzle->width + 1), column = clue->place % (puzzle->width + 1);
    Ints cells = {0};
    for (int i = 0; i < 4; i++) {
        const int cell = cell_at(&flat, row - 1 + i / 2, column - 1 + i % 2);
        if (cell != NO_SITE)
            PUSH(scope, cells, cell);
    }
    return cells;
}

static const char *at_corner(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                             const Clue *clue) {
    (void)kind;
    const int row = clue->place / (puzzle->width + 1), column = clue->place % (puzzle->width + 1);
    const bool is_bottom = row == puzzle->height, is_right = column == puzzle->width;
    return format_string(
        scope, "at the %s %s corner of %s", is_bottom ? "bottom" : "top",
        is_right ? "right" : "left",
        cell_name(scope, puzzle->width, (row - is_bottom) * puzzle->width + column - is_right));
}

static Ints cells_of_region(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    Ints cells = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->regions[cell] == puzzle->regions[clue->place])
            PUSH(scope, cells, cell);
    return cells;
}

/* Pictures write a region's clue in its first cell. */
static const char *in_region(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                             const Clue *clue) {
    (void)kind;
    int first = 0;
    while (puzzle->regions[first] != puzzle->regions[clue->place])
        first++;
    return format_string(scope, "in the region of %s", cell_name(scope, puzzle->width, first));
}

static Ints cells_from_side(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    const Direction side = clue->side;
    const int line = clue->place;
    const int length = faces_columns(side) ? puzzle->height : puzzle->width;
    Ints cells = {0};
    for (int i = 0; i < length; i++) {
        const int along = side == DIRECTION_UP || side == DIRECTION_LEFT ? i : length - 1 - i;
        PUSH(scope, cells,
             faces_columns(side) ? along * puzzle->width + line : line * puzzle->width + along);
    }
    return cells;
}

static const char *at_side(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                           const Clue *clue) {
    static const char *const sides[DIRECTIONS] = {"above column", "below column", "left of row",
                                                  "right of row"};
    (void)puzzle;
    (void)kind;
    return format_string(scope, "%s %d", sides[clue->side], clue->place + 1);
}

static Ints listed_cells(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    (void)scope;
    (void)puzzle;
    return clue->cells;
}

static const char *at_cells(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                            const Clue *clue) {
    const Ints cells = clue->cells;
    if (cells.count == 0)
        return "without cells";
    const char *first = cell_name(scope, puzzle->width, cells.items[0]);
    const char *last = cell_name(scope, puzzle->width, cells.items[cells.count - 1]);
    if (kind->style == DRAWN_AS_SIGN && cells.count == 2)
        return format_string(scope, "between %s and %s", first, last);
    if (kind->style != DRAWN_PLAIN && kind->style != DRAWN_AS_CAGE && cells.count > 1)
        return format_string(scope, "from %s to %s", first, last);
    int top_left = cells.items[0];
    FOR_EACH (const int, cell, cells)
        top_left = min_int(top_left, *cell);
    return format_string(scope, "at %s", cell_name(scope, puzzle->width, top_left));
}

static Ints all_cells(Scope *scope, const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    Ints cells = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        PUSH(scope, cells, cell);
    return cells;
}

static const char *of_grid(Scope *scope, const Puzzle *puzzle, const ClueKind *kind,
                           const Clue *clue) {
    (void)scope;
    (void)puzzle;
    (void)kind;
    (void)clue;
    return "of the grid";
}

const PlacementTraits placement_traits[PLACEMENTS] = {
    [ON_CELL] = {"cell", 1, 2, 0, false, "one cell", own_cell, at_cell},
    [ON_CORNER] = {"corner", 1, 2, 1, false, "those at one corner", cells_at_corner, at_corner},
    [ON_REGION] = {"region", 1, 2, 0, true, "in one region", cells_of_region, in_region},
    [ON_SIDE] = {"side", DIRECTIONS, 1, 0, false, "a whole row or column, in order from its side",
                 cells_from_side, at_side},
    [ON_CELLS] = {"cells", 0, 0, 0, false, NULL, listed_cells, at_cells},
    [ON_GRID] = {"grid", 1, 0, 0, false, "the whole grid", all_cells, of_grid},
};

Offset table_size(const ClueKind *kind, int height, int width, Direction side) {
    const PlacementTraits *traits = traits_of(kind);
    if (traits->dimensions == 2)
        return (Offset){height + traits->rim, width + traits->rim};
    return (Offset){1, traits->dimensions == 0 ? 1 : faces_columns(side) ? width : height};
}

const char *table_heading(Scope *scope, const ClueKind *kind, Direction side) {
    return has_sides(kind) ? format_string(scope, "%s %s", kind->name, side_word(side))
                           : kind->name;
}

Ints clue_cells(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue) {
    return traits_of(kind)->cells(scope, puzzle, clue);
}

Clues places_with_cell(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, int cell) {
    const PlacementTraits *traits = traits_of(kind);
    const int row = cell / puzzle->width, column = cell % puzzle->width, span = 1 + traits->rim;
    Clues found = {0};
    for (Direction side = 0; (int)side < traits->table_count; side++)
        for (int i = 0; i < span * span; i++) {
            const int in_grid =
                (row + i / span) * (puzzle->width + traits->rim) + column + i % span;
            const int in_side = faces_columns(side) ? column : row;
            PUSH(scope, found,
                 (Clue){.side = side, .place = (int[]){0, in_side, in_grid}[traits->dimensions]});
        }
    return found;
}
