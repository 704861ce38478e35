/* Regions as the walls between cells, which is how puzzle sites store them. */
#ifndef GRIDLAW_MODEL_PUZZLE_WALLS_H
#define GRIDLAW_MODEL_PUZZLE_WALLS_H

#include "model/puzzle/puzzle.h"

Walls walls_new(Scope *scope, const Puzzle *puzzle);
Walls walls_of_regions(Scope *scope, const Puzzle *puzzle);

/* For each cell, the first cell of the area that the walls enclose around it. */
int *enclosed_areas(Scope *scope, const Puzzle *puzzle, Walls walls);

/* For each region, how many connected pieces it has. */
int *region_pieces(Scope *scope, const Puzzle *puzzle);

/* How many more pieces there are than regions. */
int count_stray_pieces(Scope *scope, const Puzzle *puzzle);

#endif
