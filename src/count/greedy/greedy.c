/* The grid is filled symbol by symbol: 1 takes every cell that it can in reading order, then 2,
 * and so on. That gives the same grid as going cell by cell, because either way a cell gets
 * symbol s exactly when it has no smaller one and no earlier cell that clashes with it has s.
 *
 * So a symbol needs nothing from the smaller ones but the cells that they leave in a row, and may
 * enter the row as soon as they have left it. Blocks of symbols follow each other down the grid,
 * each on a thread. A block waits only for the one before it, which a running thread has already
 * taken, so no number of threads can deadlock or change the result. */
#include "count/greedy/sweep.h"

#include "base/vector.h"
#include "base/workers.h"

#include <sched.h>
#include <string.h>
#include <time.h>

enum { LINE_BYTES = 64, QUAD_COLUMNS = QUAD_WORDS * 64 };

/* Cleared memory that starts on a cache line. */
static void *allocate_lines(Scope *scope, size_t bytes) {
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

/* Every cell is free. */
static Board board_new(Scope *scope, int n, int side) {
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

static bool is_row_full(const Board *board, int row) {
    for (int page = 0; page < board->pages; page++)
        if (board->free_words[page * board->page_stride + row])
            return false;
    return true;
}

/* A symbol's cells that cast a shadow lie in n rows, and are n columns apart. */
static int most_moves(const Board *board) {
    return BLOCK_SYMBOLS * (min_int(board->n, divide_up(board->side, board->n)) + MOST_STEPS);
}

/* Every column is open to every symbol. */
static Block block_new(Scope *scope, const Board *board) {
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

static GreedyCell cell_of_move(const Block *block, const Move *move) {
    const Spot *spot = &move->spot;
    const int column = ((int)spot->word - spot->offset * block->stride) * 64 + spot->bit;
    return (GreedyCell){(uint16_t)(move->step - spot->offset), (uint16_t)column, spot->offset};
}

enum { LOOKAHEAD = 1, YIELDS_BEFORE_SLEEP = 200, VISITED_AT_ONCE = 4096 };

/* How far a block has come: see milestone(). Each has a cache line to itself. */
typedef struct {
    _Alignas(64) atomic_llong reached;
} Marker;

typedef struct {
    const Scope *owner;
    const GreedyTask *task;
    Sweep *sweep;
    Board board;
    Marker *markers; /* a ring, with room for every block that is under way */
    int marker_count;
    atomic_int full_rows; /* at least this many at the top are full */
    pthread_mutex_t visiting;
    long long blocks_begun, filled_cells, largest;
} Filling;

typedef struct {
    long long number, first_symbol;
    long long filled_cells;
    Block block;
} Pass;

static int step_count(const Board *board) {
    return board->side + BLOCK_SYMBOLS - 1;
}

/* It grows from block to block, so a marker that is used again needs no reset. */
static long long milestone(const Filling *filling, long long block, int rows_left_behind) {
    return block * filling->board.side + rows_left_behind;
}

static atomic_llong *marker_of(const Filling *filling, long long block) {
    return &filling->markers[block % filling->marker_count].reached;
}

/* The wait is mostly for microseconds, unless the other thread has lost its core. */
static void wait_for_rows(Scope *scope, const Filling *filling, long long block, int rows) {
    const long long wanted = milestone(filling, block, rows);
    for (int tries = 0; atomic_load(marker_of(filling, block)) < wanted;) {
        check_stop(scope);
        if (tries < YIELDS_BEFORE_SLEEP) {
            tries++;
            sched_yield();
        } else {
            nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
        }
    }
}

/* Where the window is wide, a block spends most steps shut out of every column. */
static int next_step_with_work(const Board *board, const Block *block, int step) {
    for (int i = 0; i < BLOCK_SYMBOLS; i++)
        if (memchr(block->closed + i * block->stride, 0, (size_t)board->words))
            return step;
    return block->casting < block->end ? block->casting->step + board->n : step_count(board);
}

static void *begin_pass(Scope *scope, void *data) {
    Filling *filling = data;
    Pass *pass = NEW(scope, Pass);
    pass->block = block_new(scope, &filling->board);
    pass->number = filling->blocks_begun++;
    pass->first_symbol = 1 + pass->number * BLOCK_SYMBOLS;
    return pass;
}

/* The rows from `first` to before `end` are the caller's alone. */
static void note_full_rows(Filling *filling, int first, int end) {
    int row = atomic_load(&filling->full_rows);
    while (row >= first && row < end && is_row_full(&filling->board, row))
        atomic_store(&filling->full_rows, ++row);
}

static void visit_cells(Filling *filling, const Pass *pass, const Move *end) {
    for (const Move *move = pass->block.moves; move < end;) {
        GreedyCell cells[VISITED_AT_ONCE];
        int count = 0;
        while (count < VISITED_AT_ONCE && move < end)
            cells[count++] = cell_of_move(&pass->block, move++);
        pthread_mutex_lock(&filling->visiting);
        filling->task->visit(filling->task->data, pass->first_symbol, cells, count);
        pthread_mutex_unlock(&filling->visiting);
    }
}

/* Forgets the moves before `end`, which must include all that cast no shadow. */
static void hand_over_cells(Filling *filling, Pass *pass, const Move *end) {
    Block *block = &pass->block;
    if (filling->task->visit)
        visit_cells(filling, pass, end);
    pass->filled_cells += end - block->moves;
    memmove(block->moves, end, (size_t)(block->end - end) * sizeof *end);
    block->end -= end - block->moves;
    block->casting = block->moves;
}

static void run_pass(Scope *scope, void *data, void *item) {
    Filling *filling = data;
    Pass *pass = item;
    const Board *board = &filling->board;
    for (int end = atomic_load(&filling->full_rows); end < step_count(board);) {
        check_stop(scope);
        const int first = next_step_with_work(board, &pass->block, end);
        end = min_int(first + MOST_STEPS, step_count(board));
        const int left_behind = end - (BLOCK_SYMBOLS - 1);
        if (pass->number > 0)
            wait_for_rows(scope, filling, pass->number - 1, min_int(end, board->side));
        filling->sweep(board, &pass->block, first, end);
        note_full_rows(filling, first - (BLOCK_SYMBOLS - 1), left_behind);
        atomic_store(marker_of(filling, pass->number),
                     milestone(filling, pass->number, left_behind));
        hand_over_cells(filling, pass, pass->block.casting);
    }
    hand_over_cells(filling, pass, pass->block.end);
}

static bool finish_pass(Scope *scope, void *data, void *item) {
    (void)scope;
    Filling *filling = data;
    const Pass *pass = item;
    /* A symbol finds no cell only when the grid is full, so those that found one have no gaps. */
    filling->largest += __builtin_popcountll(pass->block.placed);
    filling->filled_cells += pass->filled_cells;
    const long long cells = (long long)filling->board.side * filling->board.side;
    report_progress(filling->owner, (double)filling->filled_cells, (double)cells);
    return filling->filled_cells < cells;
}

static Sweep *choose_sweep(Vectors widest) {
#ifdef __x86_64__
    if (widest == VECTORS_AVX512 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2"))
        return sweep_avx512;
    if (widest != VECTORS_PORTABLE && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return sweep_avx2;
#endif
    (void)widest;
    return sweep_portable;
}

long long greedy_fill(Scope *scope, const GreedyTask *task) {
    const int n = task->n < task->side ? (int)task->n : task->side;
    if (n == task->side && !task->visit)
        return (long long)n * n; /* every cell clashes with every other */
    Scope *own = scope_open(scope);
    Filling filling = {.owner = scope,
                       .task = task,
                       .sweep = choose_sweep(task->vectors),
                       .board = board_new(own, n, task->side),
                       .marker_count = scope_jobs(scope) * (1 + LOOKAHEAD),
                       .visiting = PTHREAD_MUTEX_INITIALIZER};
    filling.markers = allocate_lines(own, (size_t)filling.marker_count * sizeof(Marker));
    pipeline_run(own, &(Pipeline){begin_pass, run_pass, finish_pass, &filling, LOOKAHEAD});
    scope_close(own);
    return filling.largest;
}

static void store_cells(void *data, long long first_symbol, const GreedyCell *cells, int count) {
    const GreedyGrid *grid = data;
    for (const GreedyCell *cell = cells; cell < cells + count; cell++)
        grid->cells[cell->row * (size_t)grid->side + cell->column] =
            (uint32_t)(first_symbol + cell->offset - 1);
}

GreedyGrid greedy_grid(Scope *scope, GreedyTask task) {
    const size_t side = (size_t)task.side;
    GreedyGrid grid = {.side = task.side,
                       .cells = scope_allocate(scope, side, side * sizeof *grid.cells)};
    task.visit = store_cells;
    task.data = &grid;
    grid.largest = greedy_fill(scope, &task);
    return grid;
}
