#include "count/greedy/sweep.h"

#include <string.h>

#define KERNEL static inline __attribute__((always_inline))

#include "count/greedy/sweep_kernel.h"

KERNEL void mark_closed(uint8_t *closed, const Quad *shut) {
    for (int i = 0; i < QUAD_WORDS; i++)
        closed[i] = (*shut)[i] == UINT64_MAX ? 255 : 0;
}

/* Byte i keeps its bit i, and the product adds up all eight in the top byte. */
KERNEL uint64_t closed_words(const uint8_t *closed) {
    const union {
        uint8_t bytes[8];
        uint64_t word;
    } own_bits = {{1, 2, 4, 8, 16, 32, 64, 128}};
    uint64_t words = 0;
    for (int i = 0; i < PAGE_WORDS; i += 8) {
        uint64_t bytes;
        memcpy(&bytes, closed + i, sizeof bytes);
        words |= (bytes & own_bits.word) * 0x0101010101010101U >> 56 << i;
    }
    return words;
}

KERNEL SymbolSet nonzero_words(const uint64_t *words) {
    SymbolSet nonzero = 0;
    for (int i = BLOCK_SYMBOLS - 1; i >= 0; i--)
        nonzero = 2 * nonzero + (words[i] != 0);
    return nonzero;
}

#include "count/greedy/search_by_sets.h"

void sweep_portable(const Board *board, Block *block, int first, int end) {
    take_steps(board, block, first, end);
}
