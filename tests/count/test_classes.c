/* Burnside's lemma, against sorting the listed solutions into classes. */
#include "base/interner.h"
#include "count/count.h"
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <string.h>

/* A site's middle, in half cells. */
static Offset middle_of(const Model *model, int site) {
    const Geometry *geometry = &model->geometry;
    if (site < model->cell_count)
        return (Offset){site / model->width * 2 + 1, site % model->width * 2 + 1};
    const Layer *layer = site_layer(geometry, site);
    const bool is_vertical = strcmp(layer->name, "vertical") == 0;
    const int row = (site - layer->first) / layer->columns,
              column = (site - layer->first) % layer->columns;
    const int shift = geometry->edges == EDGES_BETWEEN_CELLS;
    return (Offset){2 * row + is_vertical + shift, 2 * column + !is_vertical + shift};
}

/* The bits of `motion` swap the sides, and reverse each. Null if it changes the shape. */
static const int *sources_under(Scope *scope, const Model *model, int motion) {
    const Geometry *shape = &model->geometry;
    if (motion & 1 && (model->height != model->width || shape->wraps_rows != shape->wraps_columns))
        return NULL;
    const bool is_between = shape->edges == EDGES_BETWEEN_CELLS;
    int *sources = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++) {
        Offset at = middle_of(model, site);
        at = motion & 1 ? (Offset){at.columns, at.rows} : at;
        if (motion & 2 && !(is_between && at.rows == 2 * model->height))
            at.rows = 2 * model->height - at.rows;
        if (motion & 4 && !(is_between && at.columns == 2 * model->width))
            at.columns = 2 * model->width - at.columns;
        while (middle_of(model, sources[site]).rows != at.rows ||
               middle_of(model, sources[site]).columns != at.columns)
            sources[site]++;
        if ((site_given(model, site) == HOLE) != (site_given(model, sources[site]) == HOLE))
            return NULL;
    }
    return sources;
}

typedef struct {
    int sites;
    const int *sources[8];
    int *moved, *least;
    Interner grids, classes;
} Sorter;

static Sorter sorter_new(Scope *scope, const Model *model, bool with_mirrors) {
    const int sites = model->site_count;
    Sorter sorter = {sites,
                     {0},
                     NEW_ARRAY(scope, int, sites),
                     NEW_ARRAY(scope, int, sites),
                     interner_new(scope),
                     interner_new(scope)};
    for (int motion = 0; motion < 8; motion++)
        if (with_mirrors || __builtin_parity((unsigned)motion) == 0)
            sorter.sources[motion] = sources_under(scope, model, motion);
    return sorter;
}

static bool sort_grid(void *data, const int *grid) {
    Sorter *sorter = data;
    const size_t size = (size_t)sorter->sites * sizeof *grid;
    memcpy(sorter->least, grid, size);
    for (int motion = 0; motion < 8; motion++) {
        if (!sorter->sources[motion])
            continue;
        for (int site = 0; site < sorter->sites; site++)
            sorter->moved[site] = grid[sorter->sources[motion][site]];
        intern(&sorter->grids, sorter->moved, size);
        if (memcmp(sorter->moved, sorter->least, size) < 0)
            memcpy(sorter->least, sorter->moved, size);
    }
    intern(&sorter->classes, sorter->least, size);
    return true;
}

static long classes_of(Scope *scope, const Model *model, bool with_mirrors) {
    return mpz_get_si(count_classes(scope, model, &(CountOptions){0},
                                    with_mirrors ? UP_TO_SYMMETRY : UP_TO_ROTATION)
                          .number);
}

typedef struct {
    const Model *model;
    bool with_mirrors;
    long classes;
} Request;

static void count_request(Scope *scope, void *data) {
    Request *request = data;
    request->classes = classes_of(scope, request->model, request->with_mirrors);
}

TEST(random_rules_are_refused_or_counted_up_to_symmetry) {
    int counted = 0, refused = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(200); seed++) {
        Scope *own = scope_open(scope);
        const int rare = seed % 4 ? WITH_GIVENS | WITH_CLUES | WITH_REGIONS : 0;
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING & ~rare);
        const bool with_mirrors = seed % 3;
        Request request = {random.model, with_mirrors, 0};
        Failure failure;
        if (!attempt(own, count_request, &request, &failure)) {
            EXPECT(strstr(failure.message, "cannot count up to") != NULL);
            refused++;
        } else {
            const BruteForce found = brute_force(own, &random);
            Sorter sorter = sorter_new(own, random.model, with_mirrors);
            FOR_EACH (const int *const, grid, found.solutions)
                sort_grid(&sorter, *grid);
            counted += sorter.classes.keys.count < found.solutions.count;
            if (!EXPECT_INT(sorter.grids.keys.count, found.solutions.count) ||
                !EXPECT_INT(request.classes, sorter.classes.keys.count))
                print_random_rules(own, &random);
        }
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(counted > 20 && refused > 20);
}

TEST(rules_are_symmetric_however_they_are_spelt) {
    static const char alternating_signs[] =
        "symbols 0..2\nlet so_far = value - 1 + sum(value - 1 in before)\n"
        "each row, column: sum - length = 1, all of (so_far = 0 or so_far = 1)";
    static const char *const rules[] = {
        "use board",
        "use latin",
        "symbols 0..1\naround 1 by step(0, 1), step(1, 0): none of 1",
        alternating_signs,
        "lines around cells\neach cell: lines <= 2\nloop\nmaximize sum(lines)",
        "symbols 0..1\nmatch 0 with 1 by knight\neach row, column: exactly 2 of 1",
        "lines between cells\nwrap rows, columns\neach cell: lines = 1",
        "symbols 0..1\naround any by area: length = 4",
        "symbols 0..1\neach grid: count(each area(1): length > 1) = 4",
        "symbols 0..1\nmaximize 3*count(each area(1): any) - count(1) - count(each area(0): any)",
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const Model *model = model_of(scope, rules[i], "size=4");
        Sorter sorter = sorter_new(scope, model, true);
        EXPECT(solve_all(scope, model, (Methods){0}, 0, sort_grid, &sorter) > 1);
        EXPECT_INT(classes_of(scope, model, true), sorter.classes.keys.count);
    }
}

TEST(the_board_has_its_classes) {
    EXPECT_INT(classes_of(scope, model_of(scope, "use board", ""), false), 48816);
    EXPECT_INT(classes_of(scope, model_of(scope, "use board", ""), true), 24798);
}

TEST(queens_have_their_published_classes) {
    EXPECT_INT(classes_of(scope, model_of(scope, "use nqueens", "size=8"), true), 12);
    EXPECT_INT(classes_of(scope, model_of(scope, "use nqueens", "size=10"), true), 92);
}

static void count_up_to_symmetry(Scope *scope, void *model) {
    classes_of(scope, model, true);
}

/* OEIS A068416 has 627 ways to cut a 4 by 4 board in two; a separate program sorted them. */
TEST(counts_of_components_turn_with_the_grid) {
    EXPECT_INT(
        classes_of(scope,
                   model_of(scope, "pieces\neach grid: count(each piece: any) = 2", "size=4"),
                   true),
        92);
    const Model *lopsided =
        model_of(scope, "pieces\neach grid: count(each piece: all of (row = 1)) = 2", "size=3");
    EXPECT(!attempt(scope, count_up_to_symmetry, (void *)lopsided, &(Failure){0}));
}
