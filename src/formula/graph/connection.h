/* Cells or lines hang together wherever the guard holds. */
#ifndef GRIDLAW_FORMULA_GRAPH_CONNECTION_H
#define GRIDLAW_FORMULA_GRAPH_CONNECTION_H

#include "formula/lowering.h"

/* There is a literal for each cell, and they are kept. */
void require_connected_cells(Lowering *lowering, const int *literals, int guard);
void require_connected_lines(Lowering *lowering, int guard);
void require_loop(Lowering *lowering, int guard);

#endif
