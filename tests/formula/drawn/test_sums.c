/* Bounds on sums over drawn sets, where they narrow a territory or run along chains. */
#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/sat/enumerate.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

#define ONE_OF(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

typedef void RuleWriter(Text *text, Random *random);

static const char *const relations[] = {"=", "=", "<=", "<=", ">="};

static void write_limits(Text *text, Random *random) {
    static const char *const sums[] = {"count(row < centre(row))",
                                       "count(row > centre(row))",
                                       "count(column != centre(column))",
                                       "sum(abs(column - centre(column)))",
                                       "sum(column - centre(column))",
                                       "count(row = centre(row) and borders > 2)",
                                       "count(row = 1) + 2 * count(column = 2)",
                                       "count(row = 1) - count(column = 2)"};
    text_format(text, "pieces\n");
    for (int left = 1 + random_below(random, 4); left > 0; left--) {
        const char *mark = random_below(random, 3) ? "first_mark" : "second_mark",
                   *sum = ONE_OF(random, sums), *relation = ONE_OF(random, relations);
        text_format(text, "around %s by piece: %s %s %d\n", mark, sum, relation,
                    random_below(random, 4));
    }
}

/* Some of these allow cycles, and some allow branches where no sample would see them. */
static void write_chains(Text *text, Random *random) {
    static const char *const degrees[] = {
        "lines <= 2", "lines <= 2, if first_mark then lines = 1",
        "if first_mark or second_mark then lines = 1 else lines <= 2",
        "if first_mark then lines = 1 else lines <= 2 or row = 3",
        "if first_mark then lines = 1 else lines <= 2 or row = 3 or (row = 2 and column = 3)"};
    static const char *const groups[] = {
        "each path",
        "around first_mark by path",
        "around first_mark by path",
        "around first_mark by path",
        "around second_mark by path",
        "each area(lines > 0 and not second_mark by linked)",
        "around first_mark by area(lines > 0 and not second_mark by linked)"};
    static const char *const sums[] = {"length", "count(turn)", "count(turn) + count(row = 1)",
                                       "sum(lines)", "count(first_mark) + count(second_mark)"};
    text_format(text, "lines between cells\nlet turn = line(left) != line(right)\neach cell: %s\n",
                ONE_OF(random, degrees));
    for (int left = 1 + random_below(random, 2); left > 0; left--) {
        const char *group = ONE_OF(random, groups), *sum = ONE_OF(random, sums),
                   *relation = ONE_OF(random, relations);
        text_format(text, "%s: %s %s %d\n", group, sum, relation, random_below(random, 7));
    }
    if (random_below(random, 3) == 0)
        text_format(
            text,
            "around first_mark by step(right): sum(count(turn in path) where lines = 1) %s 1\n",
            ONE_OF(random, relations));
}

static long long count_by_checker(Scope *scope, const Model *model) {
    const int edges = model->site_count - model->cell_count;
    int *grid = NEW_ARRAY(scope, int, model->site_count);
    long long count = 0;
    for (int bits = 0; bits < 1 << edges; bits++) {
        for (int edge = 0; edge < edges; edge++)
            grid[model->cell_count + edge] = bits >> edge & 1;
        count += is_solution(scope, model, grid);
    }
    return count;
}

static void compare_with_checker(Scope *scope, RuleWriter *write) {
    static const Pair grids[] = {{2, 4}, {4, 2}, {3, 3}, {3, 3}};
    int solvable = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(80); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Pair grid = ONE_OF(&random, grids);
        const int *cells = shuffled_numbers(own, &random, grid.first * grid.second);
        Text text = text_new(own);
        for (int i = 0; i < 2; i++)
            text_format(&text, "let %s = row = %d and column = %d\n",
                        i ? "second_mark" : "first_mark", 1 + cells[i] / grid.second,
                        1 + cells[i] % grid.second);
        write(&text, &random);
        const Model *model =
            ground(own, rules_parse(own, "test", span_of(text.bytes)), &(Settings){0},
                   puzzle_new(own, grid.first, grid.second, (Position){0}));
        const Encoding *encoding = encode(own, model, &(EncodeOptions){0});
        const Enumeration all = {.cnf = encoding->cnf, .projection = encoding->projection};
        const long long count = count_by_checker(own, model);
        solvable += count > 0;
        if (!EXPECT_INT(enumerate(own, &all).count, count))
            printf("\nseed %llu, %dx%d:\n%s", (unsigned long long)seed, grid.first, grid.second,
                   text.bytes);
        scope_close(own);
    }
    EXPECT(4 * solvable > (int)seed_count(80));
}

TEST(limits_on_sums_bar_no_cell_of_a_solution) {
    compare_with_checker(scope, write_limits);
}

TEST(sums_along_chains_keep_every_solution_and_no_other) {
    compare_with_checker(scope, write_chains);
}
