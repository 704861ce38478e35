/* take_on_page(), for one symbol at a time. The file that includes it
 * defines KERNEL and these two:
 *
 *     uint64_t closed_words(const uint8_t *closed);      a page of those bytes, as bits
 *     SymbolSet nonzero_words(const uint64_t *words);    of a word for each symbol
 *
 * Whether a symbol finds a cell cannot be predicted, so nothing branches on it: each round goes
 * through a set of symbols, held as bits, and makes the set for the next round. */
#ifndef GRIDLAW_COUNT_GREEDY_SEARCH_BY_SETS_H
#define GRIDLAW_COUNT_GREEDY_SEARCH_BY_SETS_H

#include "count/greedy/sweep_kernel.h"

KERNEL SymbolSet take_on_page(const Board *board, Block *block, int step, int page,
                              SymbolSet symbols) {
    const uint64_t *free_words = board->free_words + page * board->page_stride + step;
    uint64_t words[BLOCK_SYMBOLS], hits[BLOCK_SYMBOLS];
    ptrdiff_t last_read[BLOCK_SYMBOLS];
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
            hits[i] = board->free_cells[(step - i) * board->words + word] &
                      ~(block->low[own] | block->high[own]);
            last_read[i] = word;
            words[i] &= words[i] - 1;
            found |= -(uint64_t)(hits[i] != 0) & rest & -rest;
            more |= -(uint64_t)(words[i] != 0) & rest & -rest;
        }
        searching = more & ~found;
    }
    for (SymbolSet rest = found; rest; rest &= rest - 1) {
        const ptrdiff_t i = lowest_bit(rest);
        const Spot spot = {.word = (uint32_t)(i * block->stride + last_read[i]),
                           .cell =
                               (uint16_t)((BLOCK_SYMBOLS - 1 - i) * board->words + last_read[i]),
                           .offset = (uint8_t)i,
                           .bit = (uint8_t)lowest_bit(hits[i])};
        take_cell(board, block, step, &spot);
    }
    return found;
}

#endif
