/* The pieces that a grid's borders make. */
#ifndef GRIDLAW_MODEL_PUZZLE_PIECES_H
#define GRIDLAW_MODEL_PUZZLE_PIECES_H

#include "model/puzzle/layers.h"

/* For each cell its piece, from 1 as they first appear; 0 for a hole. Only a border that is crossed
 * out joins two cells. */
int *number_pieces(Scope *scope, const Geometry *geometry, const int *grid);

/* Whether those numbers say all that the borders do: none is undecided, or lies inside a piece. */
bool is_division(const Geometry *geometry, const int *grid, const int *pieces);

#endif
