/* Rules about paths, on grids too large to try every filling, against a search that walks them. */
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, MOST_STOPS = 4 };

typedef struct {
    const int *stops; /* cells, in the order in which they are met */
    int count;
    bool is_in_pairs; /* a path ends at every second stop, and another starts at the next */
    bool is_taken[CELLS];
} Walk;

static long long count_walks(Walk *walk, int cell, int next) {
    static const int steps[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    if (next == walk->count)
        return 1;
    long long count = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const int row = cell / SIDE + steps[i][0], column = cell % SIDE + steps[i][1];
        const int other = row * SIDE + column;
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE)
            continue;
        if (other == walk->stops[next]) {
            const bool jumps = walk->is_in_pairs && next + 1 < walk->count;
            count += count_walks(walk, walk->stops[next + jumps], next + 1 + jumps);
        } else if (!walk->is_taken[other]) {
            walk->is_taken[other] = true;
            count += count_walks(walk, other, next);
            walk->is_taken[other] = false;
        }
    }
    return count;
}

static bool go_on(void *data, const int *grid) {
    (void)data, (void)grid;
    return true;
}

/* The rules may speak of `stop`, which is a stop's place among them, from 1, and else 0. */
static void expect_walks(Scope *scope, const char *rules, bool is_in_pairs) {
    int solvable = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(20); seed++) {
        Scope *own = scope_open(scope);
        Walk walk = {shuffled_numbers(own, &(Random){seed}, CELLS), MOST_STOPS, is_in_pairs, {0}};
        Text text = text_new(own);
        text_add(&text, "lines between cells\nlet stop = 0");
        for (int i = 0; i < walk.count; i++) {
            walk.is_taken[walk.stops[i]] = true;
            text_format(&text, " + (if row = %d and column = %d then %d else 0)",
                        walk.stops[i] / SIDE + 1, walk.stops[i] % SIDE + 1, i + 1);
        }
        text_format(&text, "\n%s", rules);
        const long long count = count_walks(&walk, walk.stops[0], 1);
        const Model *model = model_of(own, text.bytes, "size=4");
        solvable += count > 0;
        if (!EXPECT_INT(solve_all(own, model, (Methods){0}, count + 1, go_on, NULL), count))
            printf("\nseed %llu:\n%s", (unsigned long long)seed, text.bytes);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(2 * solvable > (int)seed_count(20));
}

#define THROUGH_STOPS                                                                              \
    "each cell: if stop = 1 or stop = 4 then lines = 1 else lines = 2 or lines = 0 and stop = 0\n" \
    "around (stop = 1) by path: increasing(stop where stop > 0)\n"

TEST(the_only_path_meets_its_stops_in_order) {
    expect_walks(scope, THROUGH_STOPS "connected lines\n", false);
}

TEST(a_path_among_others_meets_its_stops_in_order) {
    expect_walks(scope, THROUGH_STOPS "each path: exactly 1 of (stop = 1)\n", false);
}

TEST(paths_join_their_own_ends) {
    expect_walks(scope,
                 "each cell: if stop > 0 then lines = 1 else lines = 0 or lines = 2\n"
                 "each path: exactly 2 of (stop > 0)\n"
                 "each path: kinds((if stop > 2 then 2 else 1) where stop > 0) = 1\n",
                 true);
}
