/* The inner loop, compiled once for each instruction set. The file that includes it defines
 * KERNEL, the attributes of a function, and these two:
 *
 *     void mark_closed(uint8_t *closed, const Quad *shut);   255 for each word of all ones, else 0
 *     uint64_t closed_words(const uint8_t *closed);          a page of those bytes, as bits
 *
 * Whether a symbol finds a cell cannot be predicted, so nothing branches on it: each stage goes
 * through a set of symbols, held as bits, and makes the set for the next stage. */
#ifndef GRIDLAW_GREEDY_SWEEP_KERNEL_H
#define GRIDLAW_GREEDY_SWEEP_KERNEL_H

#include "greedy/sweep.h"

#include <stddef.h>

KERNEL ptrdiff_t lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

/* Counts the cell's shadow in or out. Used columns stay as they are. */
KERNEL void count_shadow(const Board *board, const Block *block, GreedyCell cell, bool in) {
    const Shadow *shadow = board->shadows + cell.column % 64 * board->reach;
    ptrdiff_t word = cell.offset * block->stride + cell.column / 64 - board->margin;
    for (int left = board->reach; left > 0; left--, shadow++, word += QUAD_WORDS) {
        Quad low = *(Quad *)&block->low[word], high = *(Quad *)&block->high[word];
        const Quad counted = shadow->near & ~(low & high);
        high ^= in ? (counted & low) | shadow->own : counted & ~low;
        low ^= counted;
        *(Quad *)&block->low[word] = low;
        *(Quad *)&block->high[word] = high;
        const Quad shut = low | high;
        mark_closed(&block->closed[word], &shut);
    }
}

/* Which of the symbols have a cell on this page that is both free and open; `columns` gets the
 * first. Only words with a free cell and an open column are read. */
KERNEL SymbolSet search_page(const Board *board, const Block *block, int step, int page,
                             SymbolSet symbols, int *columns) {
    const uint64_t *free_words = board->free_words + page * board->page_stride + step;
    uint64_t words[BLOCK_SYMBOLS];
    SymbolSet searching = 0, found = 0;
    for (ptrdiff_t i = BLOCK_SYMBOLS - 1; i >= 0; i--) {
        words[i] =
            free_words[-i] & ~closed_words(block->closed + i * block->stride + page * PAGE_WORDS);
        searching = 2 * searching + (words[i] != 0);
    }
    searching &= symbols;
    while (searching) {
        SymbolSet more = 0;
        for (SymbolSet rest = searching; rest; rest &= rest - 1) {
            const ptrdiff_t i = lowest_bit(rest);
            const ptrdiff_t word = page * PAGE_WORDS + lowest_bit(words[i]);
            const ptrdiff_t own = i * block->stride + word;
            const uint64_t hits = board->free_cells[(step - i) * board->words + word] &
                                  ~(block->low[own] | block->high[own]);
            columns[i] = (int)(word * 64 + lowest_bit(hits | 1ULL << 63));
            words[i] &= words[i] - 1;
            found |= (SymbolSet)(hits != 0) << i;
            more |= (SymbolSet)(words[i] != 0) << i;
        }
        searching = more & ~found;
    }
    return found;
}

KERNEL void take_cell(const Board *board, Block *block, GreedyCell cell) {
    const int word = cell.column / 64;
    uint64_t *free_cells = &board->free_cells[cell.row * board->words + word];
    *free_cells ^= 1ULL << cell.column % 64;
    if (!*free_cells)
        board->free_words[word / PAGE_WORDS * board->page_stride + cell.row] ^=
            1ULL << word % PAGE_WORDS;
    block->cells[block->count++] = cell;
}

/* The row is likely to be in the cache of the core that had it last. */
KERNEL void prefetch_row(const Board *board, int row) {
    if (row >= board->side)
        return;
    for (int word = 0; word < board->words; word += 8)
        __builtin_prefetch(&board->free_cells[row * board->words + word], 1);
}

KERNEL void take_step(const Board *board, Block *block, int step) {
    prefetch_row(board, step + 2);
    while (block->expired < block->count &&
           expiry_step(board, block->cells[block->expired]) == step)
        count_shadow(board, block, block->cells[block->expired++], false);

    int columns[BLOCK_SYMBOLS];
    SymbolSet found = 0;
    for (int page = 0; page < board->pages; page++)
        found |= search_page(board, block, step, page, ~found, columns);
    block->placed |= found;

    const int first_new = block->count;
    for (; found; found &= found - 1) {
        const ptrdiff_t i = lowest_bit(found);
        take_cell(board, block,
                  (GreedyCell){(uint16_t)(step - i), (uint16_t)columns[i], (uint16_t)i});
    }
    for (int i = first_new; i < block->count; i++)
        count_shadow(board, block, block->cells[i], true);
}

KERNEL void take_steps_at_reach(const Board *board, Block *block, int first, int end, int reach) {
    /* No store can alias these copies, so they may stay in registers. */
    Board own_board = *board;
    Block own_block = *block;
    own_board.reach = reach;
    for (int step = first; step < end; step++)
        take_step(&own_board, &own_block, step);
    *block = own_block;
}

/* Most shadows have one part, and the constant lets the compiler drop their loop. */
KERNEL void take_steps(const Board *board, Block *block, int first, int end) {
    if (board->reach == 1)
        take_steps_at_reach(board, block, first, end, 1);
    else
        take_steps_at_reach(board, block, first, end, board->reach);
}

#endif
