/* A block of consecutive symbols on its way down the grid, taking every cell that it can.
 *
 * The block lies on a slant: at step t its symbol i is in row t - i. So within a step no two
 * symbols share a row, and the processor can work on several at once. */
#ifndef GRIDLAW_COUNT_GREEDY_SWEEP_H
#define GRIDLAW_COUNT_GREEDY_SWEEP_H

#include "count/greedy/greedy.h"

/* A word has a bit for each of 64 columns, and a page is 64 words. */
enum { BLOCK_SYMBOLS = 64, QUAD_WORDS = 4, PAGE_WORDS = 64, MOST_STEPS = 64 };

/* A bit for each symbol of a block. */
typedef uint64_t SymbolSet;

/* Four words, from any word on: one AVX2 register, or whatever the compiler makes of it. */
typedef uint64_t Quad __attribute__((vector_size(QUAD_WORDS * 8), aligned(8), may_alias));

/* Part of what a cell shuts its symbol out of: the columns less than n away, and its own. */
typedef struct {
    Quad near, own;
} Shadow;

typedef struct {
    int n, side;          /* n is at most the side */
    int words, pages;     /* in a row */
    uint64_t *free_cells; /* row by row */
    /* For each page, row by row, which of its words have a free cell. BLOCK_SYMBOLS rows with
     * none lie above and below the grid. */
    uint64_t *free_words;
    int page_stride;
    /* For each place in a word, the `reach` parts of the shadow of a cell there. They start
     * `margin` words before the cell's own. */
    Shadow *shadows;
    int reach, margin;
} Board;

/* Where the rows of a step begin in `free_cells`, which may be above the grid. */
static inline ptrdiff_t first_cell(const Board *board, int step) {
    return (ptrdiff_t)(step - (BLOCK_SYMBOLS - 1)) * board->words;
}

static inline ptrdiff_t lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

/* A symbol, and a cell in its row. */
typedef struct {
    uint32_t word; /* in the block's counts */
    uint16_t cell; /* its word in `free_cells`, from first_cell() */
    uint8_t offset, bit;
} Spot;

typedef struct {
    Spot spot;
    int step;
} Move;

/* For each symbol and column, `high` and `low` are a two-bit count of the symbol's cells in the
 * last n - 1 rows that are less than n columns away. Those cells are at least n apart, so it
 * never passes 2, which leaves 3 to mean that the symbol has used the column. The column is open
 * if its count is 0. There is room for shadows to fall outside the grid. */
typedef struct {
    uint64_t *low, *high;
    uint8_t *closed;   /* 255 for a word with no open column, else 0 */
    int stride;        /* from one symbol's words to the next one's */
    Move *moves, *end; /* in the order of their steps */
    Move *casting;     /* those before it are too far up to cast a shadow */
    SymbolSet placed;  /* those that have taken a cell */
} Block;

/* Takes the steps from `first` to before `end`, at most MOST_STEPS. Earlier symbols must have left
 * those rows, and the block must hold only moves that cast a shadow. */
typedef void Sweep(const Board *board, Block *block, int first, int end);

Sweep sweep_portable, sweep_avx2, sweep_avx512; /* the last two only on x86-64 */

#endif
