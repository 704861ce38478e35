#include "model/puzzle/geometry.h"

Offset direction_offset(Direction direction) {
    static const Offset offsets[DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return offsets[direction];
}

static long long wrapped(long long place, int side, bool wraps) {
    return wraps ? (place % side + side) % side : place;
}

int cell_at(const Geometry *geometry, long long row, long long column) {
    row = wrapped(row, geometry->height, geometry->wraps_columns);
    column = wrapped(column, geometry->width, geometry->wraps_rows);
    const bool inside =
        row >= 0 && row < geometry->height && column >= 0 && column < geometry->width;
    return inside ? (int)(row * geometry->width + column) : NO_SITE;
}

int cell_beside(const Geometry *geometry, int cell, Direction direction) {
    const Offset offset = direction_offset(direction);
    return cell_at(geometry, cell / geometry->width + offset.rows,
                   cell % geometry->width + offset.columns);
}

EdgeBlock horizontal_edges(const Geometry *geometry) {
    const int height = geometry->height, width = geometry->width;
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return (EdgeBlock){height * width, height, width - !geometry->wraps_rows};
    return (EdgeBlock){height * width, geometry->edges ? height + 1 : 0, width};
}

EdgeBlock vertical_edges(const Geometry *geometry) {
    const EdgeBlock before = horizontal_edges(geometry);
    const int first = before.first + before.rows * before.columns;
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return (EdgeBlock){first, geometry->height - !geometry->wraps_columns, geometry->width};
    return (EdgeBlock){first, geometry->edges ? geometry->height : 0, geometry->width + 1};
}

int count_sites(const Geometry *geometry) {
    const EdgeBlock last = vertical_edges(geometry);
    return last.first + last.rows * last.columns;
}

static int edge_at(EdgeBlock block, int row, int column) {
    return block.first + row * block.columns + column;
}

int edge_of_cell(const Geometry *geometry, int cell, Direction direction) {
    const bool is_sideways = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    const bool is_forward = direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN;
    const int width = geometry->width;
    if (geometry->edges == EDGES_AROUND_CELLS)
        return is_sideways
                   ? edge_at(vertical_edges(geometry), cell / width, cell % width + is_forward)
                   : edge_at(horizontal_edges(geometry), cell / width + is_forward, cell % width);
    const int other = cell_beside(geometry, cell, direction), start = is_forward ? cell : other;
    if (geometry->edges == EDGES_NONE || other == NO_SITE)
        return NO_SITE;
    return edge_at(is_sideways ? horizontal_edges(geometry) : vertical_edges(geometry),
                   start / width, start % width);
}

typedef struct {
    bool is_vertical;
    int row, column;
} EdgePlace;

static EdgePlace place_of(const Geometry *geometry, int edge) {
    const bool is_vertical = edge >= vertical_edges(geometry).first;
    const EdgeBlock block = is_vertical ? vertical_edges(geometry) : horizontal_edges(geometry);
    return (EdgePlace){is_vertical, (edge - block.first) / block.columns,
                       (edge - block.first) % block.columns};
}

Pair edge_cells(const Geometry *geometry, int edge) {
    const EdgePlace at = place_of(geometry, edge);
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return (Pair){cell_at(geometry, at.row, at.column),
                      cell_at(geometry, at.row + at.is_vertical, at.column + !at.is_vertical)};
    /* The sides of cells never wrap. */
    const Geometry flat = {.height = geometry->height, .width = geometry->width};
    return (Pair){cell_at(&flat, at.row - !at.is_vertical, at.column - at.is_vertical),
                  cell_at(&flat, at.row, at.column)};
}

int count_points(const Geometry *geometry) {
    const int rim = geometry->edges == EDGES_AROUND_CELLS;
    return (geometry->height + rim) * (geometry->width + rim);
}

Pair edge_points(const Geometry *geometry, int edge) {
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return edge_cells(geometry, edge);
    const EdgePlace at = place_of(geometry, edge);
    const int stride = geometry->width + 1, start = at.row * stride + at.column;
    return (Pair){start, start + (at.is_vertical ? stride : 1)};
}

const char *cell_name(Scope *scope, int width, int cell) {
    return format_string(scope, "r%dc%d", cell / width + 1, cell % width + 1);
}

const char *site_name(Scope *scope, const Geometry *geometry, int site) {
    static const char *const sides[2][2] = {{"top", "bottom"}, {"left", "right"}};
    const int width = geometry->width;
    if (site < geometry->height * width)
        return cell_name(scope, width, site);
    const Pair cells = edge_cells(geometry, site);
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return format_string(scope, "%s-%s", cell_name(scope, width, cells.first),
                             cell_name(scope, width, cells.second));
    const bool is_last = cells.second == NO_SITE;
    return format_string(scope, "the %s of %s",
                         sides[place_of(geometry, site).is_vertical][is_last],
                         cell_name(scope, width, is_last ? cells.first : cells.second));
}

const char *point_name(Scope *scope, const Geometry *geometry, int point) {
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return cell_name(scope, geometry->width, point);
    const int row = point / (geometry->width + 1), column = point % (geometry->width + 1);
    const bool is_bottom = row == geometry->height, is_right = column == geometry->width;
    const int cell = cell_at(geometry, row - is_bottom, column - is_right);
    return format_string(scope, "the %s %s corner of %s", is_bottom ? "bottom" : "top",
                         is_right ? "right" : "left", cell_name(scope, geometry->width, cell));
}
