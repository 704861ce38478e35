#include "formula/formula.h"

#include "model/checker.h"
#include "support/models.h"
#include "support/reading.h"
#include "support/test.h"

enum { OPEN_CELLS = 4, TRIALS = 12 };

/* Marks the places of every solution that fills the open cells from this one on. */
static void mark_solutions(Scope *scope, const Model *model, int *grid, int cell, bool *is_used) {
    const int symbol_count = model->symbols.count;
    if (cell < model->cell_count && grid[cell] != UNDECIDED) {
        mark_solutions(scope, model, grid, cell + 1, is_used);
    } else if (cell < model->cell_count) {
        for (grid[cell] = 0; grid[cell] < symbol_count; grid[cell]++)
            mark_solutions(scope, model, grid, cell + 1, is_used);
        grid[cell] = UNDECIDED;
    } else {
        Scope *own = scope_open(scope);
        const bool solves = check_grid(own, model, grid, 1).count == 0;
        for (int i = 0; i < model->cell_count && solves; i++)
            is_used[i * symbol_count + grid[i]] = true;
        scope_close(own);
    }
}

/* Hides some cells of a solution. Presolve must leave just what some solution has. */
static void expect_exact(Scope *scope, const Model *model, const int *solution, Random *random) {
    int *grid = COPY_ARRAY(scope, solution, model->cell_count);
    const int first = random_below(random, model->cell_count);
    for (int i = 0; i < OPEN_CELLS; i++)
        grid[(first + i + random_below(random, 2)) % model->cell_count] = UNDECIDED;
    model = model_with_givens(scope, model, COPY_ARRAY(scope, grid, model->cell_count));
    const Domains left =
        formula_new(scope, model, &(FormulaOptions){.presolve = PRESOLVE_FULL})->domains;
    bool *is_used = NEW_ARRAY(scope, bool, model->cell_count * model->symbols.count);
    mark_solutions(scope, model, grid, 0, is_used);
    EXPECT(!left.impossible);
    for (int place = 0; place < model->cell_count * model->symbols.count; place++)
        EXPECT_INT(left.places[place] != PLACE_RULED_OUT, is_used[place]);
}

TEST(line_logic_is_exact_on_lines_of_any_length) {
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int width = 6 + 17 * trial;
        int *line = NEW_ARRAY(scope, int, width);
        Text clue = text_new(scope);
        for (int cell = 0, run = 0; cell <= width; cell++) {
            const bool is_black = cell < width && (cell == 0 || random_below(&random, 2));
            if (!is_black && run > 0)
                text_format(&clue, "%s%d", clue.length ? "," : "", run);
            run = is_black ? run + 1 : 0;
            if (is_black)
                line[cell] = 1;
        }
        const Rules *rules = rules_load(scope, "nonogram");
        const char *text =
            format_string(scope, "height = 1\nwidth = %d\nblocks left: %s\n", width, clue.bytes);
        const Puzzle *puzzle =
            reader_next(reader_of_text(scope, rules, text, false), scope, NULL).puzzle;
        expect_exact(scope, ground(scope, rules, &puzzle->settings, puzzle), line, &random);
    }
}

TEST(a_weighted_sum_leaves_only_what_reaches_its_total) {
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int weight = 1 + 9 * trial;
        int line[6], total = 0;
        for (int cell = 0; cell < COUNT_OF(line); cell++) {
            line[cell] = random_below(&random, 4);
            total += line[cell] * (weight * (cell + 1) - 20);
        }
        const char *rules = format_string(
            scope, "symbols 0..3\neach row: sum(value * (%d * position - 20)) = %d", weight, total);
        expect_exact(scope, model_of(scope, rules, "height=1 width=6"), line, &random);
    }
}

TEST(a_sum_of_different_symbols_leaves_only_its_combinations) {
    Random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int width = 2 + trial % 4, *line = shuffled_numbers(scope, &random, 7);
        int total = width;
        for (int cell = 0; cell < width; cell++)
            total += line[cell];
        const char *rules =
            format_string(scope, "symbols 1..7\neach row: sum = %d, all different", total);
        expect_exact(scope,
                     model_of(scope, rules, format_string(scope, "height=1 width=%d", width)), line,
                     &random);
    }
}
