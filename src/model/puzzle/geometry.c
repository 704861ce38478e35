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

const char *cell_name(Scope *scope, int width, int cell) {
    return format_string(scope, "r%dc%d", cell / width + 1, cell % width + 1);
}
