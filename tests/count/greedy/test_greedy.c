#include "support/test.h"

#include "base/random.h"
#include "base/vector.h"
#include "count/greedy/greedy.h"

#include <stdio.h>

/* The definition, cell by cell. `taken` holds the last cell that each symbol was ruled out for. */
static int *grid_by_definition(Scope *scope, int n, int side) {
    int *grid = NEW_ARRAY(scope, int, side *side);
    int *taken = new_filled_ints(scope, side * side + 2, -1);
    for (int cell = 0; cell < side * side; cell++) {
        const int row = cell / side, column = cell % side;
        for (int i = 0; i < side; i++)
            taken[grid[row * side + i]] = taken[grid[i * side + column]] = cell;
        for (int r = max_int(row - n + 1, 0); r < row; r++)
            for (int c = max_int(column - n + 1, 0); c < min_int(column + n, side); c++)
                taken[grid[r * side + c]] = cell;
        grid[cell] = 1;
        while (taken[grid[cell]] == cell)
            grid[cell]++;
    }
    return grid;
}

static bool is_grid(const GreedyGrid *grid, const int *expected) {
    int largest = 0;
    for (int cell = 0; cell < grid->side * grid->side; cell++) {
        if (greedy_symbol(grid, cell / grid->side, cell % grid->side) != expected[cell])
            return false;
        largest = max_int(largest, expected[cell]);
    }
    return grid->largest == largest;
}

static void expect_definition(Scope *outer, int n, int side) {
    Scope *scope = scope_open(outer);
    const int *expected = grid_by_definition(scope, n, side);
    for (int way = 0; way < 4; way++) {
        const GreedyTask task = {.n = n, .side = side, .vectors = (Vectors)(way % 3)};
        scope_budget(scope)->jobs = way < 2 ? 1 : way;
        const GreedyGrid grid = greedy_grid(scope, task);
        if (!EXPECT(is_grid(&grid, expected)) ||
            !EXPECT_INT(greedy_fill(scope, &task), grid.largest))
            printf("n=%d side=%d, way %d\n", n, side, way);
    }
    scope_close(scope);
}

TEST(small_grids_follow_the_definition) {
    for (int side = 1; side <= 12; side++)
        for (int n = 1; n <= side + 1; n++)
            expect_definition(scope, n, side);
}

TEST(grids_follow_the_definition_at_the_edges_of_words) {
    static const int cases[][2] = {{1, 64},  {2, 63},  {2, 65},   {3, 128},  {5, 257}, {32, 96},
                                   {33, 97}, {64, 65}, {65, 131}, {66, 135}, {70, 70}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_definition(scope, cases[i][0], cases[i][1]);
}

TEST(random_grids_follow_the_definition) {
    Random random = {1};
    for (int i = 0; i < 12; i++) {
        const int side = 13 + random_below(&random, 100);
        expect_definition(scope, 1 + random_below(&random, i % 2 ? side : 12), side);
    }
}

static void count_wrong_sums(void *data, long long first, const GreedyCell *cells, int count) {
    for (int i = 0; i < count; i++)
        *(int *)data += first + cells[i].offset != 1 + (cells[i].row ^ cells[i].column);
}

/* Without a window the grid is the table of nim sums. 4096 columns fill a page. */
TEST(rows_of_several_pages_hold_nim_sums) {
    int wrong = 0;
    GreedyTask task = {.n = 1, .side = 4100, .visit = count_wrong_sums, .data = &wrong};
    EXPECT_INT(greedy_fill(scope, &task), 8192);
    task.vectors = VECTORS_AVX2;
    EXPECT_INT(greedy_fill(scope, &task), 8192);
    EXPECT_INT(wrong, 0);
}

TEST(all_sweeps_give_the_published_term_on_any_number_of_threads) {
    for (int jobs = 1; jobs <= 9; jobs += 4) {
        scope_budget(scope)->jobs = jobs;
        EXPECT_INT(
            greedy_fill(scope, &(GreedyTask){.n = 2, .side = 1000, .vectors = (Vectors)(jobs / 4)}),
            1399);
    }
}

static void interrupt(void *budget, long long first_symbol, const GreedyCell *cells, int count) {
    (void)cells;
    if (first_symbol > 100 && count > 0)
        atomic_store(&((Budget *)budget)->interrupted, true);
}

static void fill(Scope *scope, void *task) {
    greedy_fill(scope, task);
}

TEST(an_interrupt_stops_every_thread) {
    Budget *budget = scope_budget(scope);
    GreedyTask task = {.n = 30, .side = 900, .visit = interrupt, .data = budget};
    for (budget->jobs = 1; budget->jobs <= 6; budget->jobs++) {
        atomic_store(&budget->interrupted, false);
        EXPECT_STRING(failure_of(scope, fill, &task)->message, "interrupted");
    }
}

/* Some of these limits leave room for a few blocks, but not for one on every thread. */
TEST(a_memory_limit_leaves_no_thread_waiting) {
    int stopped = 0, finished = 0;
    for (size_t limit = 1 << 14; limit < 1 << 23; limit += limit / 2) {
        Budget budget = {.jobs = 4, .memory_limit = limit};
        Scope *own = scope_open_root(&budget);
        Failure failure = {0};
        if (attempt(own, fill, &(GreedyTask){.n = 10, .side = 300}, &failure))
            finished++;
        else
            stopped += EXPECT(failure.out_of_memory);
        scope_close(own);
        EXPECT_INT(atomic_load(&budget.memory_used), 0);
    }
    EXPECT(stopped > 0 && finished > 0);
}

typedef struct {
    int calls;
    double done, total;
} Progress;

static void note_progress(void *listener, double done, double total) {
    Progress *progress = listener;
    EXPECT(done > progress->done);
    *progress = (Progress){progress->calls + 1, done, total};
}

TEST(progress_rises_to_the_number_of_cells) {
    Progress progress = {0};
    scope_budget(scope)->progress = note_progress;
    scope_budget(scope)->listener = &progress;
    EXPECT_INT(greedy_fill(scope, &(GreedyTask){.n = 12, .side = 144}), 210);
    EXPECT(progress.calls > 1);
    EXPECT_INT(progress.done, 144 * 144);
    EXPECT_INT(progress.total, 144 * 144);
}
