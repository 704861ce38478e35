#include "formula/narrowing.h"

#include "model/checker.h"
#include "support/models.h"
#include "support/test.h"

/* Two open cells follow a given one. */
TEST(narrowing_keeps_every_solution_and_cuts_the_rest) {
    static const char *const tests[] = {"value = 2 * next - 3", "abs(value - next) <= 4",
                                        "value * next = 60", "value + next + nth(3) = 21"};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        const char *rules =
            format_string(scope, "symbols 1..40\neach row: all of (position = 3 or %s)", tests[i]);
        const Model *model = model_with_givens(scope, model_of(scope, rules, "height=1 width=3"),
                                               (const int[]){14, UNDECIDED, UNDECIDED});
        const Domains narrowed =
            formula_new(scope, model, &(FormulaOptions){.presolve = PRESOLVE_FULL})->domains;
        EXPECT(narrowed.impossible || (narrowed.choices[1] < 20 && narrowed.choices[2] < 20));
        for (int pair = 0; pair < 40 * 40; pair++) {
            const int grid[] = {14, pair / 40, pair % 40};
            if (check_grid(scope, model, grid, 1).count == 0)
                EXPECT(!narrowed.impossible &&
                       domains_place(&narrowed, 1, grid[1]) != PLACE_RULED_OUT &&
                       domains_place(&narrowed, 2, grid[2]) != PLACE_RULED_OUT);
        }
    }
}
