/* Every way to fill the grid that a walk by lines allows, as the paths of a layered graph. A node
 * is a state between two rows, and an arc is a whole legal row, with the edges that lead on from
 * it. (If the walk is by columns, read "column" for "row".) */
#ifndef GRIDLAW_COUNT_ROWS_ROW_GRAPH_H
#define GRIDLAW_COUNT_ROWS_ROW_GRAPH_H

#include "count/sweep/walk.h"

typedef struct {
    int row;  /* equal rows have one number, in whichever layer */
    int node; /* of the next layer */
} RowArc;

typedef struct {
    Ints starts; /* node i has the arcs from starts[i] up to starts[i + 1] */
    VECTOR(RowArc) arcs;
} ArcLayer;

/* Every arc lies on a path from node 0 of the first layer to the end. A path is a head, up to a
 * node at the cut, and a tail. The arcs of the heads are turned round. */
typedef struct {
    int height, width;
    ArcLayer *layers;
    int end_count; /* nodes after the last layer */
    int live_rows; /* that are on some arc */
    Table rows;
    int cut, cut_count; /* rows above it, at least 1; and its nodes */
} RowGraph;

RowGraph row_graph_new(Scope *scope, Job *job, const Walk *walk);

/* A number that stands for the row's symbol, or hole, at this place. */
int row_content(const RowGraph *graph, int row, int place);

enum { MOST_TAILS = 4096 /* that are matched with a head at once */ };

#endif
