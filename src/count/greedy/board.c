#include "count/greedy/sweep.h"

#include "base/vector.h"

#include <stddef.h>
#include <string.h>

enum { LINE_BYTES = 64, QUAD_COLUMNS = QUAD_WORDS * 64 };

void *allocate_lines(Scope *scope, size_t bytes) {
    char *memory = NEW_ARRAY(scope, char, bytes + LINE_BYTES);
    return memory + (LINE_BYTES - (uintptr_t)memory % LINE_BYTES);
}

static int divide_up(int amount, int part) {
    return (amount + part - 1) / part;
}

/* The bits of a word that are below `end`, which may lie outside it. */
static uint64_t bits_below(int end) {
    if (end <= 0)
        return 0;
    return end < 64 ? (1ULL << end) - 1 : UINT64_MAX;
}

/* The bits of a word that are less than `distance` from `centre`. */
static uint64_t bits_near(int centre, int distance) {
    return bits_below(centre + distance) & ~bits_below(centre - distance + 1);
}

static void add_shadows(Scope *scope, Board *board) {
    board->margin = divide_up(board->n - 1, 64);
    board->reach = divide_up(2 * board->margin + 1, QUAD_WORDS);
    board->shadows = allocate_lines(scope, (size_t)(64 * board->reach) * sizeof(Shadow));
    for (int place = 0; place < 64; place++) {
        for (int word = 0; word < board->reach * QUAD_WORDS; word++) {
            Shadow *shadow = &board->shadows[place * board->reach + word / QUAD_WORDS];
            const int centre = (board->margin - word) * 64 + place;
            shadow->near[word % QUAD_WORDS] = bits_near(centre, board->n);
            shadow->own[word % QUAD_WORDS] = bits_near(centre, 1);
        }
    }
}

static void free_row(const Board *board, int row) {
    for (int word = 0; word < board->words; word++)
        board->free_cells[row * board->words + word] = bits_below(board->side - word * 64);
    for (int page = 0; page < board->pages; page++)
        board->free_words[page * board->page_stride + row] =
            bits_below(board->words - page * PAGE_WORDS);
}

Board board_new(Scope *scope, int n, int side) {
    Board board = {.n = n, .side = side, .words = divide_up(side, 64)};
    board.pages = divide_up(board.words, PAGE_WORDS);
    board.page_stride = side + 2 * BLOCK_SYMBOLS;
    board.free_cells = NEW_ARRAY(scope, uint64_t, side * board.words);
    board.free_words = NEW_ARRAY(scope, uint64_t, board.pages * board.page_stride) + BLOCK_SYMBOLS;
    for (int row = 0; row < side; row++) {
        check_stop_at(scope, row);
        free_row(&board, row);
    }
    add_shadows(scope, &board);
    return board;
}

bool is_row_full(const Board *board, int row) {
    for (int page = 0; page < board->pages; page++)
        if (board->free_words[page * board->page_stride + row])
            return false;
    return true;
}

/* A symbol's cells that cast a shadow lie in n rows, and are n columns apart. */
static int most_moves(const Board *board) {
    return BLOCK_SYMBOLS * (min_int(board->n, divide_up(board->side, board->n)) + MOST_STEPS);
}

Block block_new(Scope *scope, const Board *board) {
    Block block = {.stride = board->words + board->reach * QUAD_WORDS};
    const int words = BLOCK_SYMBOLS * block.stride;
    block.low = NEW_ARRAY(scope, uint64_t, words) + board->margin;
    block.high = NEW_ARRAY(scope, uint64_t, words) + board->margin;
    block.closed = NEW_ARRAY(scope, uint8_t, words + PAGE_WORDS) + board->margin;
    block.moves = block.casting = block.end = NEW_ARRAY(scope, Move, most_moves(board));
    /* The columns past the grid's edge count as used. */
    const int last = board->words - 1;
    for (int word = last; word < words; word += block.stride)
        block.low[word] = block.high[word] = ~bits_below(board->side - last * 64);
    return block;
}

void drop_moves(Block *block, const Move *end) {
    const ptrdiff_t kept = block->end - end;
    memmove(block->moves, end, (size_t)kept * sizeof *end);
    block->casting = block->moves;
    block->end = block->moves + kept;
}

GreedyCell cell_of_move(const Block *block, const Move *move) {
    const Spot *spot = &move->spot;
    const int column = ((int)spot->word - spot->offset * block->stride) * 64 + spot->bit;
    return (GreedyCell){(uint16_t)(move->step - spot->offset), (uint16_t)column, spot->offset};
}

bool has_open_column(const Board *board, const Block *block) {
    for (int i = 0; i < BLOCK_SYMBOLS; i++)
        if (memchr(block->closed + i * block->stride, 0, (size_t)board->words))
            return true;
    return false;
}
