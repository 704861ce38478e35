/* The greedy grid: each cell, in reading order, takes the least positive integer that is not yet
 * in its row, in its column, or less than n away from it in both directions. */
#ifndef GRIDLAW_COUNT_GREEDY_GREEDY_H
#define GRIDLAW_COUNT_GREEDY_GREEDY_H

#include "model/model.h"

/* A cell whose symbol is `offset` above the first of its block. */
typedef struct {
    uint16_t row, column, offset;
} GreedyCell;

/* Receives every cell once, in batches and in no fixed order. The calls come one at a time, but
 * perhaps on other threads, so it must not fail. */
typedef void GreedyVisitor(void *data, long long first_symbol, const GreedyCell *cells, int count);

typedef enum { VECTORS_AVX512, VECTORS_AVX2, VECTORS_PORTABLE } Vectors;

typedef struct {
    long long n;          /* at least 1 */
    int side;             /* from 1 to MAX_GREEDY_SIDE */
    Vectors vectors;      /* the widest to use, where the processor has them */
    GreedyVisitor *visit; /* may be null */
    void *data;
} GreedyTask;

/* Fills the grid, in one bit a cell, and returns its largest symbol. */
long long greedy_fill(Scope *scope, const GreedyTask *task);

/* The greedy grid with every cell's symbol, which takes four bytes a cell. */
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

/* ---- by_rules.c: of any rules, by the first symbol with which the checker finds no clash ---- */

/* Without the holes. Antidiagonals start at the top left, and each runs upwards. */
Ints cells_in_order(Scope *scope, const Model *model, bool by_antidiagonals);

/* The rules must have no sites but the cells. `grid` has the givens, which count from the start.
 * Returns the first cell that no symbol suits, or NO_SITE. */
int fill_greedily(Scope *scope, const Model *model, Ints order, int *grid);

#endif
