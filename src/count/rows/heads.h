/* The row graph, cut at one layer: a path is a head, up to a node of that layer, and a tail. */
#ifndef GRIDLAW_COUNT_ROWS_HEADS_H
#define GRIDLAW_COUNT_ROWS_HEADS_H

#include "count/rows/row_graph.h"

/* An arc, seen from its end. A head falls to the shard that its arcs' ranks add up to. */
typedef struct {
    int row, source, rank;
} BackArc;

typedef struct {
    int *starts; /* node i has the arcs from starts[i] up to starts[i + 1] */
    BackArc *arcs;
} BackLayer;

typedef struct {
    int length;        /* in rows, at least 1 */
    int end_count;     /* nodes at the cut */
    BackLayer *layers; /* for each row */
} Heads;

/* Cuts where the least work is left. Sets the job's split. */
Heads heads_new(Scope *scope, Job *job, const RowGraph *graph);

#endif
