/* The shape of a grid, and its cells, which are numbered in reading order. */
#ifndef GRIDLAW_MODEL_PUZZLE_GEOMETRY_H
#define GRIDLAW_MODEL_PUZZLE_GEOMETRY_H

#include "base/vector.h"
#include "model/puzzle/symbols.h"

typedef enum { EDGES_NONE, EDGES_BETWEEN_CELLS, EDGES_AROUND_CELLS, EDGES_ACROSS_CELLS } EdgeKind;
typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT } Direction;
enum { DIRECTIONS = 4, NO_SITE = -1 };

typedef struct {
    int rows, columns; /* down, and to the right */
} Offset;

typedef struct {
    int first, second;
} Pair;

typedef struct Layer Layer;

/* The functions here read only the first four members. The rest is for layers.h. */
typedef struct {
    int height, width;
    bool wraps_rows, wraps_columns; /* the end of each is joined to its start */
    EdgeKind edges;                 /* where lines run */
    bool lines_cross;               /* four that meet run straight over each other */
    bool has_symbols;               /* otherwise the cells are no part of an answer */
    VECTOR(Layer) layers;
    Pair lines, borders; /* the first of their sites, and one past the last */
    int most_lines;      /* that one site may hold */
    bool has_pieces;
} Geometry;

Offset direction_offset(Direction direction);

/* The cell at a place that may lie past a wrapped side; NO_SITE if it is outside. */
int cell_at(const Geometry *geometry, long long row, long long column);
int cell_beside(const Geometry *geometry, int cell, Direction direction);

/* "r3c4" */
const char *cell_name(Scope *scope, int width, int cell);

#endif
