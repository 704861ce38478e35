/* Cells or lines hang together, or hold no cycle, wherever the guard holds. */
#ifndef GRIDLAW_FORMULA_GRAPH_CONNECTION_H
#define GRIDLAW_FORMULA_GRAPH_CONNECTION_H

#include "formula/lowering.h"

/* There is a literal for each cell, and they are kept. */
void require_connected_cells(Lowering *lowering, const int *literals, int guard);

/* Adds an edge to a graph of cells: it joins them if both are true, and the condition is. */
void link_cells(Lowering *lowering, Graph *graph, Pair cells, int condition);

/* A double line is one edge. Where lines cross, a point's vertical lines have a second vertex,
 * after all the first. An edge with NO_SITE joins the two if both have lines, and not four in all.
 */
Graph *graph_of_lines(Lowering *lowering);

/* They keep the graph, and may change it. */
void require_connected(Lowering *lowering, Graph *graph, int guard);
void require_acyclic(Lowering *lowering, Graph *graph, int guard);

void require_loop(Lowering *lowering, int guard);
void require_pieces(Lowering *lowering, int guard);

#endif
