/* Every --up-to, against the orbits of the listed solutions under the group's generators. */
#include "base/forest.h"
#include "base/interner.h"
#include "count/count.h"
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    QUARTER,
    HALF,
    MIRROR,
    FLIP,
    DOWN,
    RIGHT,
    SWAP_ROWS,
    SWAP_COLUMNS,
    SWAP_NAMES,
    NEXT_NAME,
    GENERATORS
};
enum { NOT_CLOSED = -1, ALL_WAYS = 64 };

static bool generates(const Model *model, unsigned up_to, int generator) {
    const bool wraps_rows = model->geometry.wraps_rows,
               wraps_columns = model->geometry.wraps_columns;
    const bool turns = up_to & (UP_TO_ROTATION | UP_TO_SYMMETRY), shifts = up_to & UP_TO_SHIFTS;
    const bool wanted[GENERATORS] = {
        turns && model->height == model->width && wraps_rows == wraps_columns,
        turns,
        up_to & UP_TO_SYMMETRY,
        up_to & UP_TO_SYMMETRY,
        up_to & UP_TO_ROWS || (shifts && (wraps_columns || !wraps_rows)),
        up_to & UP_TO_COLUMNS || (shifts && (wraps_rows || !wraps_columns)),
        up_to & UP_TO_ROWS && model->height > 1,
        up_to & UP_TO_COLUMNS && model->width > 1,
        up_to & UP_TO_SYMBOLS && model->symbols.count > 1,
        up_to & UP_TO_SYMBOLS};
    return wanted[generator];
}

static int swapped(int number) {
    return number < 2 ? 1 - number : number;
}

static void move_grid(const Model *model, int generator, const int *grid, int *moved) {
    const int height = model->height, width = model->width;
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int row = cell / width, column = cell % width;
        const Offset places[GENERATORS] = {{column, height - 1 - row},
                                           {height - 1 - row, width - 1 - column},
                                           {row, width - 1 - column},
                                           {height - 1 - row, column},
                                           {(row + 1) % height, column},
                                           {row, (column + 1) % width},
                                           {swapped(row), column},
                                           {row, swapped(column)},
                                           {row, column},
                                           {row, column}};
        moved[places[generator].rows * width + places[generator].columns] =
            generator == SWAP_NAMES  ? swapped(grid[cell])
            : generator == NEXT_NAME ? (grid[cell] + 1) % model->symbols.count
                                     : grid[cell];
    }
}

static int count_orbits(Scope *scope, const Model *model, unsigned up_to, Interner *grids) {
    const int count = grids->keys.count;
    int *parents = new_forest(scope, count), *moved = NEW_ARRAY(scope, int, model->cell_count);
    for (int generator = 0; generator < GENERATORS; generator++)
        for (int i = 0; i < count && generates(model, up_to, generator); i++) {
            move_grid(model, generator, (const void *)grids->keys.items[i].bytes, moved);
            const int image = intern(grids, moved, (size_t)model->cell_count * sizeof *moved);
            if (image >= count)
                return NOT_CLOSED;
            unite(parents, i, image);
        }
    int orbits = 0;
    for (int i = 0; i < count; i++)
        orbits += parents[i] == i;
    return orbits;
}

typedef struct {
    const Model *model;
    unsigned up_to;
    long classes;
    Interner grids;
} Case;

static void count_case(Scope *scope, void *data) {
    Case *own = data;
    own->classes =
        mpz_get_si(count_classes(scope, own->model, &(CountOptions){0}, own->up_to).number);
}

static bool add_grid(void *data, const int *grid) {
    Case *own = data;
    intern(&own->grids, grid, (size_t)own->model->cell_count * sizeof *grid);
    return true;
}

/* A refusal may always say that it found no proof. `merged` counts those with fewer classes. */
static bool has_right_classes(Scope *scope, Case *own, int *merged) {
    const int solutions = own->grids.keys.count;
    const int orbits = count_orbits(scope, own->model, own->up_to, &own->grids);
    Failure failure;
    if (!attempt(scope, count_case, own, &failure))
        return EXPECT_CONTAINS(failure.message, "cannot count up to") &&
               EXPECT(orbits == NOT_CLOSED || own->model->objective.term ||
                      strstr(failure.message, "could not be shown"));
    *merged += orbits < solutions;
    return EXPECT_INT(own->classes, orbits);
}

TEST(classes_of_even_handed_rules_are_their_orbits) {
    static const char *const rules[] = {
        "",
        "each row: at most 2 of each",
        "each row, column: kinds(value) >= 2",
        "each grid: max(value) > min(value)",
        "distinct rows",
        "distinct rows, columns",
        "each column: sum <= 2",
        "each grid: at most 3 of (2*count(value = same in orthogonal) > count(any in orthogonal))",
        "around any by orthogonal: at most 1 of same",
        "around any by area: length <= 3",
        "connected 0\nconnected 1"};
    static const char *const wraps[] = {"", "", "wrap rows", "wrap rows, columns"};
    int merged = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(110); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const int wrap = random_below(&random, COUNT_OF(wraps));
        const int height = wrap == 3 ? 3 : 1 + random_below(&random, 3);
        const int width = wrap >= 2 ? 3 : 2 + random_below(&random, height < 3 ? 3 : 2);
        const int symbols = height * width > 6 ? 2 : height * width > 4 ? 3 : 4;
        const char *text = format_string(own, "symbols 0..%d\n%s\n%s", symbols - 1, wraps[wrap],
                                         rules[seed % COUNT_OF(rules)]);
        const unsigned ways = 1 + (unsigned)random_below(&random, ALL_WAYS - 1);
        Case one = {model_of(own, text, format_string(own, "height=%d width=%d", height, width)),
                    seed % 3 ? ways : ways & (UP_TO_ROWS - 1), 0, interner_new(own)};
        solve_all(own, one.model, (Methods){0}, 0, add_grid, &one);
        if (!has_right_classes(own, &one, &merged))
            printf("\n%s\n%d by %d, up to %u\n", text, height, width, one.up_to);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(merged > 40);
}

TEST(classes_of_random_rules_are_their_orbits) {
    const int features = WITH_WRAP | WITH_AREAS | WITH_CONNECTION | WITH_MATCH | WITH_OBJECTIVE |
                         WITH_FOLDS | WITH_MOVES | WITH_PAIRS | WITH_SHAPES | WITH_DRAWN;
    int merged = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(60); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, features);
        Case one = {random.model, (unsigned)UP_TO_SYMBOLS << seed % 4, 0, interner_new(own)};
        const BruteForce found = brute_force(own, &random);
        FOR_EACH (const int *const, grid, found.solutions)
            add_grid(&one, *grid);
        if (random.model->site_count == random.model->cell_count &&
            !has_right_classes(own, &one, &merged))
            print_random_rules(own, &random);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(merged > 5);
}

TEST(lines_shift_with_a_torus) {
    Case one = {model_of(scope, "lines between cells\nwrap rows, columns", "size=3"), UP_TO_SHIFTS,
                .classes = 0};
    count_case(scope, &one);
    /* Each shift but the first takes the 18 lines round in threes. */
    EXPECT_INT(one.classes, ((1 << 18) + 8 * (1 << 6)) / 9);
}
