/* Regions as the walls between cells, which is how puzzle sites store them. */
#ifndef GRIDLAW_MODEL_PUZZLE_WALLS_H
#define GRIDLAW_MODEL_PUZZLE_WALLS_H

#include "model/puzzle/puzzle.h"

Walls walls_new(Scope *scope, const Puzzle *puzzle);
Walls walls_of_regions(Scope *scope, const Puzzle *puzzle);

/* Files hold a puzzle's own walls in two tables, with an entry between every two cells. */
typedef struct {
    const char *name, *mark;
    int rows, columns;
} WallTable;

enum { HORIZONTAL_WALLS, VERTICAL_WALLS, WALL_TABLES };

WallTable wall_table(int table, int height, int width);

/* The entries are in reading order. */
bool has_wall_entry(const Puzzle *puzzle, int table, int entry);
void add_wall_entry(Scope *scope, Puzzle *puzzle, int table, int entry);

/* For each cell, the first cell of the area that the walls enclose around it. */
int *enclosed_areas(Scope *scope, const Puzzle *puzzle, Walls walls);

/* For each region, how many connected pieces it has. */
int *region_pieces(Scope *scope, const Puzzle *puzzle);

/* How many more pieces there are than regions. */
int count_stray_pieces(Scope *scope, const Puzzle *puzzle);

#endif
