
#include "count/greedy/greedy.h"
#include "model/checker.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <string.h>

/* The whole checker, for every symbol of every cell. */
static int fill_plainly(Scope *scope, const Model *model, Ints order, int *grid) {
    FOR_EACH (const int, cell, order) {
        if (grid[*cell] != UNDECIDED)
            continue;
        do
            grid[*cell]++;
        while (grid[*cell] < model->symbols.count && check_grid(scope, model, grid, 1).count > 0);
        if (grid[*cell] == model->symbols.count) {
            grid[*cell] = UNDECIDED;
            return *cell;
        }
    }
    return NO_SITE;
}

TEST(greedy_grids_of_random_rules_follow_the_checker) {
    const int features = (WITH_EVERYTHING | WITH_WIDER) & ~(WITH_LINES | WITH_LAYERS | WITH_PIECES);
    int filled = 0, stuck = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, seed % 3 ? features : WITH_GIVENS);
        const Model *model = random.model;
        int *grid = model_givens(own, model), *plain = model_givens(own, model);
        if (model->site_count == model->cell_count && check_grid(own, model, grid, 1).count == 0) {
            const Ints order = cells_in_order(own, model, seed % 2);
            const int end = fill_greedily(own, model, order, grid);
            ++*(end == NO_SITE ? &filled : &stuck);
            if (!EXPECT_INT(end, fill_plainly(own, model, order, plain)) ||
                !EXPECT(memcmp(grid, plain, (size_t)model->cell_count * sizeof *grid) == 0))
                print_random_rules(own, &random);
        }
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(filled > 50 && stuck > 20);
}

TEST(the_window_rules_give_the_greedy_grid) {
    const Model *model = model_of(scope, "use window", "n=4 q=40");
    const GreedyGrid expected = greedy_grid(scope, (GreedyTask){.n = 4, .side = 16});
    int *grid = model_givens(scope, model);
    EXPECT_INT(fill_greedily(scope, model, cells_in_order(scope, model, false), grid), NO_SITE);
    for (int cell = 0; cell < model->cell_count; cell++)
        EXPECT_INT(grid[cell], expected.cells[cell]);
}
