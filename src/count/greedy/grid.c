#include "count/greedy/grid.h"

static void store_cells(void *data, long long first_symbol, const GreedyCell *cells, int count) {
    const GreedyGrid *grid = data;
    for (const GreedyCell *cell = cells; cell < cells + count; cell++)
        grid->cells[cell->row * (size_t)grid->side + cell->column] =
            (uint32_t)(first_symbol + cell->offset - 1);
}

GreedyGrid greedy_grid(Scope *scope, GreedyTask task) {
    const size_t side = (size_t)task.side;
    GreedyGrid grid = {.side = task.side,
                       .cells = scope_allocate(scope, side, side * sizeof *grid.cells)};
    task.visit = store_cells;
    task.data = &grid;
    grid.largest = greedy_fill(scope, &task);
    return grid;
}
