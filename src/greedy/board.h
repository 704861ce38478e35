/* What a sweep works on. */
#ifndef GRIDLAW_GREEDY_BOARD_H
#define GRIDLAW_GREEDY_BOARD_H

#include "greedy/sweep.h"

/* Every cell is free. */
Board board_new(Scope *scope, int n, int side);
bool is_row_full(const Board *board, int row);

/* Every column is open to every symbol. */
Block block_new(Scope *scope, const Board *board);
bool has_open_column(const Board *board, const Block *block);

/* Forgets the first cells, which must include all the expired ones. */
void drop_cells(Block *block, int count);

/* Cleared memory that starts on a cache line. */
void *allocate_lines(Scope *scope, size_t bytes);

#endif
