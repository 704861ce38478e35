/* What follows for a part-decided network if its true nodes are all joined. */
#ifndef GRIDLAW_FORMULA_GRAPH_ARTICULATION_H
#define GRIDLAW_FORMULA_GRAPH_ARTICULATION_H

#include "formula/graph/flood.h"

/* Afterwards the flood's `exits` are the open nodes that every path between two true ones needs,
 * and its `walls` the nodes that are not false and that no path from the first true one reaches. */
void find_articulation(Flood *flood);

#endif
