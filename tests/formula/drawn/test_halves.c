/* Pieces that are two halves of one shape, on grids where they have too many placements to list. */
#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/sat/enumerate.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

enum { MOST_TRIED_BORDERS = 13 };

#define ONE_OF(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

/* Half of the cells are grey, and up to two have a bound on a size. */
static const char *random_text(Scope *scope, Random *random, int height, int width) {
    static const char *const tests[] = {
        "connected(grey), shape(grey) = shape(not grey)",
        "connected(not grey), shape(grey) = shape(not grey)",
        "shape(not grey) = shape(grey), connected(grey), length != 4",
        "connected(grey), fixed_shape(grey) = fixed_shape(not grey)"};
    static const char *const sizes[] = {"length = 2 *", "length <= 1 + 2 *",
                                        "count(grey) =", "count(not grey) <=", "count(grey) >="};
    const int *cells = shuffled_numbers(scope, random, height * width);
    Text text = text_new(scope);
    text_format(&text, "pieces\nlet place = (row - 1) * %d + column - 1\nlet grey = place < 0",
                width);
    for (int i = 0; i < height * width / 2; i++)
        text_format(&text, " or place = %d", cells[i]);
    for (int left = random_below(random, 3); left > 0; left--) {
        const int place = random_below(random, height * width);
        const char *size = ONE_OF(random, sizes);
        text_format(&text, "\nlet mark%d = place = %d\naround mark%d by piece: %s %d", left, place,
                    left, size, 1 + random_below(random, 4));
    }
    text_format(&text, "\neach piece: %s\n", ONE_OF(random, tests));
    return text.bytes;
}

static long long count_by_checker(Scope *scope, const Model *model) {
    const Pair borders = model->geometry.borders;
    int *grid = NEW_ARRAY(scope, int, model->site_count);
    long long count = 0;
    for (int bits = 0; bits < 1 << (borders.second - borders.first); bits++) {
        for (int site = borders.first; site < borders.second; site++)
            grid[site] = bits >> (site - borders.first) & 1;
        count += is_solution(scope, model, grid);
    }
    return count;
}

/* Under a selector no test is taken as known, which leaves the shapes to cuts alone. */
static long long count_by_solver(Scope *scope, const Model *model, bool by_cuts) {
    const int *selectors = NEW_ARRAY(scope, int, model->constraints.count);
    const Encoding *encoding = encode(
        scope, model,
        &(EncodeOptions){.selectors = by_cuts ? selectors : NULL, .selector_count = by_cuts});
    if (by_cuts)
        cnf_add(encoding->cnf, &(int){selector_literal(encoding, 0)}, 1);
    return enumerate(scope,
                     &(Enumeration){.cnf = encoding->cnf, .projection = encoding->projection})
        .count;
}

TEST(matched_halves_keep_every_solution_and_no_other) {
    static const Pair grids[] = {{2, 4}, {4, 2}, {2, 5}, {3, 4}, {4, 3}, {3, 4}};
    int solvable = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(40); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Pair grid = ONE_OF(&random, grids);
        const char *text = random_text(own, &random, grid.first, grid.second);
        const Model *model = ground(own, rules_parse(own, "test", span_of(text)), &(Settings){0},
                                    puzzle_new(own, grid.first, grid.second, (Position){0}));
        const Pair borders = model->geometry.borders;
        const long long count = borders.second - borders.first <= MOST_TRIED_BORDERS
                                    ? count_by_checker(own, model)
                                    : count_by_solver(own, model, true);
        solvable += count > 0;
        if (!EXPECT_INT(count_by_solver(own, model, false), count))
            printf("\nseed %llu, %dx%d:\n%s", (unsigned long long)seed, grid.first, grid.second,
                   text);
        scope_close(own);
    }
    EXPECT(4 * solvable > (int)seed_count(40));
}
