/* What a sweep works on. */
#ifndef GRIDLAW_COUNT_GREEDY_BOARD_H
#define GRIDLAW_COUNT_GREEDY_BOARD_H

#include "count/greedy/sweep.h"

/* Every cell is free. */
Board board_new(Scope *scope, int n, int side);
bool is_row_full(const Board *board, int row);

/* Every column is open to every symbol. */
Block block_new(Scope *scope, const Board *board);
bool has_open_column(const Board *board, const Block *block);

/* Forgets the moves before `end`, which must include all that cast no shadow. */
void drop_moves(Block *block, const Move *end);
GreedyCell cell_of_move(const Block *block, const Move *move);

/* Cleared memory that starts on a cache line. */
void *allocate_lines(Scope *scope, size_t bytes);

#endif
