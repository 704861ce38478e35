#include "model/puzzle/puzzle.h"

#include "base/limits.h"

#include <string.h>

const Setting *settings_find(const Settings *settings, const char *name) {
    FOR_EACH (const Setting, setting, *settings)
        if (strcmp(setting->name, name) == 0)
            return setting;
    return NULL;
}

Settings settings_with(Scope *scope, const Settings *settings, const char *name, long long value) {
    Settings copy = {0};
    FOR_EACH (const Setting, setting, *settings)
        if (strcmp(setting->name, name) != 0)
            PUSH(scope, copy, *setting);
    PUSH(scope, copy, (Setting){.name = name, .value = value});
    return copy;
}

Puzzle *puzzle_new(Scope *scope, long long height, long long width, Position position) {
    if (height < 1 || width < 1 || height > MAX_SIDE || width > MAX_SIDE)
        fail_at(scope, position, "the grid is %lld by %lld; a side must be from 1 to %d", height,
                width, MAX_SIDE);
    Puzzle *puzzle = NEW(scope, Puzzle);
    *puzzle = (Puzzle){.height = (int)height, .width = (int)width, .position = position};
    puzzle->givens = new_filled_ints(scope, puzzle_cell_count(puzzle), UNDECIDED);
    return puzzle;
}

Puzzle *puzzle_copy(Scope *scope, const Puzzle *puzzle) {
    Puzzle *copy = COPY_ARRAY(scope, puzzle, 1);
    copy->givens = COPY_ARRAY(scope, puzzle->givens, puzzle_cell_count(puzzle));
    if (puzzle->regions)
        copy->regions = COPY_ARRAY(scope, puzzle->regions, puzzle_cell_count(puzzle));
    return copy;
}

bool puzzle_has_wall(const Puzzle *puzzle, int cell, Direction direction) {
    const Geometry flat = {.height = puzzle->height, .width = puzzle->width};
    const int other = cell_beside(&flat, cell, direction);
    if (other == NO_SITE || puzzle->givens[other] == HOLE || puzzle->givens[cell] == HOLE ||
        (puzzle->regions && puzzle->regions[other] != puzzle->regions[cell]))
        return true;
    const Offset step = direction_offset(direction);
    const bool *walls = step.rows ? puzzle->walls.below : puzzle->walls.right;
    return walls && walls[step.rows + step.columns > 0 ? cell : other];
}

void puzzle_give(Scope *scope, Puzzle *puzzle, const Geometry *geometry, int site, int content) {
    const int cell_count = puzzle_cell_count(puzzle);
    if (site >= cell_count && !puzzle->edges)
        puzzle->edges = new_filled_ints(scope, count_sites(geometry) - cell_count, UNDECIDED);
    *(site < cell_count ? &puzzle->givens[site] : &puzzle->edges[site - cell_count]) = content;
}

void puzzle_set_regions(Scope *scope, Puzzle *puzzle, const int *regions) {
    const int cell_count = puzzle_cell_count(puzzle);
    int *renumbered = new_filled_ints(scope, cell_count, UNDECIDED);
    puzzle->regions = new_filled_ints(scope, cell_count, HOLE);
    puzzle->region_count = 0;
    puzzle->colours = NULL;
    for (int cell = 0; cell < cell_count; cell++) {
        if (regions[cell] == HOLE) {
            puzzle->givens[cell] = HOLE;
            continue;
        }
        if (renumbered[regions[cell]] == UNDECIDED)
            renumbered[regions[cell]] = puzzle->region_count++;
        puzzle->regions[cell] = renumbered[regions[cell]];
    }
    puzzle->labels = NEW_ARRAY(scope, const char *, puzzle->region_count);
    for (int region = 0; region < puzzle->region_count; region++)
        puzzle->labels[region] = puzzle->region_count <= 26
                                     ? format_string(scope, "%c", 'a' + region)
                                     : format_string(scope, "%d", region + 1);
}
