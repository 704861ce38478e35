/* The greedy grid with every cell's symbol, which takes four bytes a cell. */
#ifndef GRIDLAW_COUNT_GREEDY_GRID_H
#define GRIDLAW_COUNT_GREEDY_GRID_H

#include "count/greedy/greedy.h"

typedef struct {
    int side;
    long long largest;
    uint32_t *cells; /* each symbol less one, since the largest can be 2^32 */
} GreedyGrid;

/* The task's visitor is not used. */
GreedyGrid greedy_grid(Scope *scope, GreedyTask task);

static inline long long greedy_symbol(const GreedyGrid *grid, int row, int column) {
    return 1LL + grid->cells[(size_t)row * (size_t)grid->side + (size_t)column];
}

#endif
