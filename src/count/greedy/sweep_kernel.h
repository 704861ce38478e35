/* The inner loop, compiled once for each instruction set. The file that includes it first defines
 * KERNEL, the attributes of a function, and afterwards the two functions declared here. */
#ifndef GRIDLAW_COUNT_GREEDY_SWEEP_KERNEL_H
#define GRIDLAW_COUNT_GREEDY_SWEEP_KERNEL_H

#include "base/vector.h"
#include "count/greedy/sweep.h"

/* 255 for each word of all ones, else 0. */
KERNEL void mark_closed(uint8_t *closed, const Quad *shut);

/* Lets each symbol take the first cell on the page that is both free and open, and returns those
 * that found one. Only words with a free cell and an open column need be read. */
KERNEL SymbolSet take_on_page(const Board *board, Block *block, int step, int page,
                              SymbolSet symbols);

/* Counts the cell's shadow in or out. Used columns stay as they are. */
KERNEL void count_shadow(const Board *board, const Block *block, const Spot *spot, bool in) {
    const Shadow *shadow = board->shadows + (ptrdiff_t)spot->bit * board->reach;
    size_t word = spot->word;
    for (int left = board->reach; left > 0; left--, shadow++, word += QUAD_WORDS) {
        Quad *low = (Quad *)(block->low - board->margin + word);
        Quad *high = (Quad *)(block->high - board->margin + word);
        const Quad near = shadow->near, old_low = *low, old_high = *high;
        const Quad new_low = old_low ^ (near & ~(old_low & old_high));
        const Quad new_high =
            in ? old_high | (near & old_low) | shadow->own : old_high ^ (near & ~old_low);
        const Quad shut = new_low | new_high;
        *low = new_low;
        *high = new_high;
        mark_closed(block->closed - board->margin + word, &shut);
    }
}

KERNEL void take_cell(const Board *board, Block *block, int step, const Spot *spot) {
    uint64_t *free_cells = board->free_cells + first_cell(board, step) + spot->cell;
    *free_cells ^= 1ULL << spot->bit;
    if (__builtin_expect(!*free_cells, false)) {
        const int word = (int)spot->word - spot->offset * block->stride;
        const int place = word / PAGE_WORDS * board->page_stride + step - spot->offset;
        board->free_words[place] ^= 1ULL << word % PAGE_WORDS;
    }
    block->end->spot = *spot;
    block->end++->step = step;
    count_shadow(board, block, spot, true);
}

/* The row is likely to be in the cache of the core that had it last. */
KERNEL void prefetch_page(const Board *board, int row, int page) {
    const int end = min_int((page + 1) * PAGE_WORDS, board->words);
    for (int word = page * PAGE_WORDS; word < end && row < board->side; word += 8)
        __builtin_prefetch(&board->free_cells[row * board->words + word], 1);
}

KERNEL void take_step(const Board *board, Block *block, int step, uint64_t pages) {
    while (block->casting < block->end && block->casting->step == step - board->n)
        count_shadow(board, block, &block->casting++->spot, false);
    SymbolSet found = 0;
    for (; pages; pages &= pages - 1) {
        const int page = (int)lowest_bit(pages);
        prefetch_page(board, step + 2, page);
        found |= take_on_page(board, block, step, page, ~found);
    }
    block->placed |= found;
}

/* A bit for each page that has a free cell in the rows of these steps. On a wide grid, nearly half
 * have none. */
KERNEL uint64_t pages_with_room(const Board *board, int first, int end) {
    uint64_t pages = 0;
    for (int page = 0; page < board->pages; page++)
        for (int row = first - (BLOCK_SYMBOLS - 1); row < end && !(pages >> page & 1); row++)
            pages |= (uint64_t)(board->free_words[page * board->page_stride + row] != 0) << page;
    return pages;
}

KERNEL void take_steps_at_reach(const Board *board, Block *block, int first, int end, int reach) {
    /* No store can alias these copies, so they may stay in registers. */
    Board own_board = *board;
    Block own_block = *block;
    own_board.reach = reach;
    const uint64_t pages = pages_with_room(board, first, end);
    for (int step = first; step < end; step++)
        take_step(&own_board, &own_block, step, pages);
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
