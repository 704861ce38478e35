/* The shape of a grid: its sites, which of them are neighbours, and what they are called.
 *
 * A site is a cell or an edge, the place where a line may be drawn. Cells come first, in reading
 * order; then the horizontal edges and the vertical ones, each in reading order. So the sites are
 * in the order of `--format line`. Holes belong to the puzzle, and are sites like any other. */
#ifndef GRIDLAW_MODEL_PUZZLE_GEOMETRY_H
#define GRIDLAW_MODEL_PUZZLE_GEOMETRY_H

#include "base/text.h"

typedef enum { EDGES_NONE, EDGES_BETWEEN_CELLS, EDGES_AROUND_CELLS } EdgeKind;
typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT } Direction;
enum { DIRECTIONS = 4, NO_SITE = -1 };

typedef struct {
    int rows, columns; /* down, and to the right */
} Offset;

typedef struct {
    int height, width;
    bool wraps_rows, wraps_columns; /* the end of each is joined to its start */
    EdgeKind edges;
} Geometry;

/* Edges that run one way, which form a rectangle of their own. */
typedef struct {
    int first, rows, columns;
} EdgeBlock;

typedef struct {
    int first, second;
} Pair;

Offset direction_offset(Direction direction);

/* The cell at a place that may lie past a wrapped side; NO_SITE if it is outside. */
int cell_at(const Geometry *geometry, long long row, long long column);
int cell_beside(const Geometry *geometry, int cell, Direction direction);

EdgeBlock horizontal_edges(const Geometry *geometry);
EdgeBlock vertical_edges(const Geometry *geometry);
int count_sites(const Geometry *geometry);

/* The edge that leaves the cell that way, or is that side of it; or NO_SITE. */
int edge_of_cell(const Geometry *geometry, int cell, Direction direction);

/* The cells that an edge joins or parts. Around cells, one may be NO_SITE. */
Pair edge_cells(const Geometry *geometry, int edge);

/* An edge runs between two points: cells, or the corners of cells in reading order. */
int count_points(const Geometry *geometry);
Pair edge_points(const Geometry *geometry, int edge);

/* "r3c4" */
const char *cell_name(Scope *scope, int width, int cell);

/* The same for a cell; for an edge "r3c4-r3c5" or "the top of r3c4". */
const char *site_name(Scope *scope, const Geometry *geometry, int site);

/* "r3c4" or "the top left corner of r3c4". */
const char *point_name(Scope *scope, const Geometry *geometry, int point);

#endif
