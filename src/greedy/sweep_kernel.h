/* The inner loop, compiled once for each instruction set. The file that includes it defines
 * KERNEL, the attributes of a function, and these three:
 *
 *     void mark_closed(uint8_t *closed, const Quad *shut);   255 for each word of all ones, else 0
 *     uint64_t closed_words(const uint8_t *closed);          a page of those bytes, as bits
 *     SymbolSet nonzero_words(const uint64_t *words);        of a word for each symbol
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
KERNEL void count_shadow(const Board *board, const Block *block, const Move *move, bool in) {
    const Shadow *shadow = board->shadows + move->bit * board->reach;
    ptrdiff_t word = (ptrdiff_t)move->word - board->margin;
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

/* For each symbol of a block, the word that it read last, and the cells there that it may take. */
typedef struct {
    uint64_t hits[BLOCK_SYMBOLS];
    ptrdiff_t words[BLOCK_SYMBOLS];
} Finds;

/* Which of the symbols have a cell on this page that is both free and open. Only words with a
 * free cell and an open column are read. */
KERNEL SymbolSet search_page(const Board *board, const Block *block, int step, int page,
                             SymbolSet symbols, Finds *finds) {
    const uint64_t *free_words = board->free_words + page * board->page_stride + step;
    uint64_t words[BLOCK_SYMBOLS];
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < BLOCK_SYMBOLS; i++)
        words[i] =
            free_words[-i] & ~closed_words(block->closed + i * block->stride + page * PAGE_WORDS);
    SymbolSet found = 0;
    for (SymbolSet searching = symbols & nonzero_words(words); searching;) {
        SymbolSet more = 0;
        for (SymbolSet rest = searching; rest; rest &= rest - 1) {
            const ptrdiff_t i = lowest_bit(rest);
            const ptrdiff_t word = page * PAGE_WORDS + lowest_bit(words[i]);
            const ptrdiff_t own = i * block->stride + word;
            const uint64_t hits = board->free_cells[(step - i) * board->words + word] &
                                  ~(block->low[own] | block->high[own]);
            finds->hits[i] = hits;
            finds->words[i] = word;
            words[i] &= words[i] - 1;
            found |= -(uint64_t)(hits != 0) & rest & -rest;
            more |= -(uint64_t)(words[i] != 0) & rest & -rest;
        }
        searching = more & ~found;
    }
    return found;
}

KERNEL void take_cell(const Board *board, Block *block, int step, ptrdiff_t offset,
                      const Finds *finds) {
    const ptrdiff_t row = step - offset, word = finds->words[offset];
    const uint64_t hits = finds->hits[offset];
    uint64_t *free_cells = &board->free_cells[row * board->words + word];
    *free_cells ^= hits & -hits;
    if (!*free_cells)
        board->free_words[word / PAGE_WORDS * board->page_stride + row] ^= 1ULL
                                                                           << word % PAGE_WORDS;
    const Move move = {step, (int)(offset * block->stride + word), (uint8_t)lowest_bit(hits),
                       (uint8_t)offset};
    *block->end++ = move;
    count_shadow(board, block, &move, true);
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
    while (block->casting < block->end && block->casting->step == step - board->n)
        count_shadow(board, block, block->casting++, false);
    Finds finds;
    SymbolSet found = search_page(board, block, step, 0, UINT64_MAX, &finds);
    for (int page = 1; page < board->pages; page++)
        found |= search_page(board, block, step, page, ~found, &finds);
    block->placed |= found;
    for (; found; found &= found - 1)
        take_cell(board, block, step, lowest_bit(found), &finds);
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
