#include "model/puzzle/pieces.h"

#include "base/forest.h"

int *number_pieces(Scope *scope, const Geometry *geometry, const int *grid) {
    const int cell_count = geometry->height * geometry->width;
    int *parents = new_forest(scope, cell_count), *pieces = NEW_ARRAY(scope, int, cell_count);
    for (int site = geometry->borders.first; site < geometry->borders.second; site++)
        if (grid[site] == 0) {
            const Pair cells = edge_cells(geometry, site);
            unite(parents, cells.first, cells.second);
        }
    for (int cell = 0, count = 0; cell < cell_count; cell++) {
        const int root = find_root(parents, cell);
        pieces[cell] = grid[cell] == HOLE ? 0 : root == cell ? ++count : pieces[root];
    }
    return pieces;
}

bool is_division(const Geometry *geometry, const int *grid, const int *pieces) {
    for (int site = geometry->borders.first; site < geometry->borders.second; site++) {
        const Pair cells = edge_cells(geometry, site);
        if (grid[site] == UNDECIDED ||
            (grid[site] == 1 && pieces[cells.first] == pieces[cells.second]))
            return false;
    }
    return true;
}
