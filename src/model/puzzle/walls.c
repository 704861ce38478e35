#include "model/puzzle/walls.h"

#include "base/forest.h"

Walls walls_new(Scope *scope, const Puzzle *puzzle) {
    return (Walls){NEW_ARRAY(scope, bool, puzzle_cell_count(puzzle)),
                   NEW_ARRAY(scope, bool, puzzle_cell_count(puzzle))};
}

Walls walls_of_regions(Scope *scope, const Puzzle *puzzle) {
    const Walls walls = walls_new(scope, puzzle);
    const int *regions = puzzle->regions;
    const int width = puzzle->width, cell_count = puzzle_cell_count(puzzle);
    for (int cell = 0; cell < cell_count; cell++) {
        walls.right[cell] = (cell + 1) % width != 0 && regions[cell] != regions[cell + 1];
        walls.below[cell] = cell + width < cell_count && regions[cell] != regions[cell + width];
    }
    return walls;
}

WallTable wall_table(int table, int height, int width) {
    return table == HORIZONTAL_WALLS ? (WallTable){"horizontal", "-", height - 1, width}
                                     : (WallTable){"vertical", "|", height, width - 1};
}

static bool *wall_entry(const Puzzle *puzzle, int table, int entry) {
    return table == HORIZONTAL_WALLS ? &puzzle->walls.below[entry]
                                     : &puzzle->walls.right[entry + entry / (puzzle->width - 1)];
}

bool has_wall_entry(const Puzzle *puzzle, int table, int entry) {
    return puzzle->walls.right && *wall_entry(puzzle, table, entry);
}

void add_wall_entry(Scope *scope, Puzzle *puzzle, int table, int entry) {
    if (!puzzle->walls.right)
        puzzle->walls = walls_new(scope, puzzle);
    *wall_entry(puzzle, table, entry) = true;
}

int *enclosed_areas(Scope *scope, const Puzzle *puzzle, Walls walls) {
    const int width = puzzle->width, cell_count = puzzle_cell_count(puzzle);
    int *earlier = new_forest(scope, cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        if (cell % width > 0 && !walls.right[cell - 1])
            unite(earlier, cell, cell - 1);
        if (cell >= width && !walls.below[cell - width])
            unite(earlier, cell, cell - width);
    }
    for (int cell = 0; cell < cell_count; cell++)
        earlier[cell] = earlier[earlier[cell]];
    return earlier;
}

int *region_pieces(Scope *scope, const Puzzle *puzzle) {
    const int *areas = enclosed_areas(scope, puzzle, walls_of_regions(scope, puzzle));
    int *pieces = NEW_ARRAY(scope, int, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (areas[cell] == cell && puzzle->regions[cell] != HOLE)
            pieces[puzzle->regions[cell]]++;
    return pieces;
}

int count_stray_pieces(Scope *scope, const Puzzle *puzzle) {
    const int *pieces = region_pieces(scope, puzzle);
    int strays = 0;
    for (int region = 0; region < puzzle->region_count; region++)
        strays += max_int(0, pieces[region] - 1);
    return strays;
}
