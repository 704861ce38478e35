/* Every way to fill the grid that a walk by lines allows, as the paths of a layered graph. A node
 * is a state between two rows, and an arc is a whole legal row, with the edges that lead on from
 * it. (If the walk is by columns, read "column" for "row".) */
#ifndef GRIDLAW_COUNT_ROWS_ROW_GRAPH_H
#define GRIDLAW_COUNT_ROWS_ROW_GRAPH_H

#include "base/table.h"
#include "count/engine.h"
#include "count/sweep/walk.h"

typedef struct {
    int row;  /* equal rows have one number, in whichever layer */
    int node; /* of the next layer */
} Arc;

typedef struct {
    Ints starts; /* node i has the arcs from starts[i] up to starts[i + 1] */
    VECTOR(Arc) arcs;
} ArcLayer;

/* Every arc lies on a path from node 0 of the first layer to the end. */
typedef struct {
    int height, width;
    ArcLayer *layers;
    int end_count; /* nodes after the last layer */
    int live_rows; /* that are on some arc */
    Table rows;
} RowGraph;

RowGraph row_graph_new(Scope *scope, Job *job, const Walk *walk);

static inline int nodes_at(const RowGraph *graph, int depth) {
    return depth < graph->height ? graph->layers[depth].starts.count - 1 : graph->end_count;
}

/* A number that stands for the row's symbol, or hole, at this place. */
int row_content(const RowGraph *graph, int row, int place);

/* The row graph, cut at one layer: a path is a head, up to a node of that layer, and a tail. */
typedef struct {
    int length;       /* in rows, at least 1 */
    int end_count;    /* nodes at the cut */
    ArcLayer *layers; /* for each row, with every arc turned round */
} Heads;

enum { MOST_TAILS = 4096 /* that are matched with a head at once */ };

/* Cuts where the least work is left. */
Heads heads_new(Scope *scope, const RowGraph *graph);

#endif
