/* The simulator against the rule file that states the same constraints. */
#include "support/test.h"

#include "count/greedy/greedy.h"
#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/sat/solver.h"
#include "support/models.h"

static const Model *window_model(Scope *scope, int n, long long symbols) {
    return model_of(scope, "use window", format_string(scope, "n=%d q=%lld", n, symbols));
}

/* As the model numbers them, from 0. */
static int *symbols_of(Scope *scope, const GreedyGrid *grid) {
    int *symbols = NEW_ARRAY(scope, int, grid->side * grid->side);
    for (int cell = 0; cell < grid->side * grid->side; cell++)
        symbols[cell] = (int)greedy_symbol(grid, cell / grid->side, cell % grid->side) - 1;
    return symbols;
}

TEST(the_greedy_grid_passes_the_checker) {
    for (int n = 1; n <= 6; n++) {
        const GreedyGrid grid = greedy_grid(scope, (GreedyTask){.n = n, .side = n * n});
        EXPECT(is_solution(scope, window_model(scope, n, grid.largest), symbols_of(scope, &grid)));
    }
}

/* Cell by cell, the least symbol with which the formula can still be satisfied. */
static int *least_model(Scope *scope, const Model *model, int cells) {
    const Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
    Solver *solver = solver_new(scope, encoding->cnf);
    int *symbols = NEW_ARRAY(scope, int, cells), *assumed = NEW_ARRAY(scope, int, cells);
    for (int cell = 0; cell < cells; cell++) {
        for (; symbols[cell] < model->symbols.count; symbols[cell]++) {
            assumed[cell] = cell_literal(encoding, cell, symbols[cell]);
            if (solver_solve(solver, assumed, cell + 1, NO_DECISION_LIMIT) == SAT_SATISFIABLE)
                break;
        }
    }
    return symbols;
}

TEST(the_greedy_grid_is_the_least_model_of_the_formula) {
    for (int n = 2; n <= 3; n++) {
        const GreedyGrid grid = greedy_grid(scope, (GreedyTask){.n = n, .side = n * n});
        for (int spare = 0; spare <= 3; spare += 3) {
            const Model *model = window_model(scope, n, grid.largest + spare);
            EXPECT_STRING(grid_string(scope, model, least_model(scope, model, n * n * n * n)),
                          grid_string(scope, model, symbols_of(scope, &grid)));
        }
    }
}
