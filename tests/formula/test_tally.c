#include "formula/formula.h"

#include "model/checker.h"
#include "support/models.h"
#include "support/test.h"

#include <string.h>

static Tallies model_tallies(Scope *scope, const Model *model, Tightening tightening) {
    return merged_tallies(scope, model, tightening,
                          formula_amounts(scope, model, &(Requirements){0}));
}

static const char *describe(Scope *scope, Tallies tallies) {
    Text text = text_new(scope);
    FOR_EACH (const Tally, tally, tallies)
        text_format(&text, "%d..%d of %d in %d;", tally->least, tally->most, tally->symbol,
                    tally->size);
    return text.bytes;
}

static const char *describe_tallies(Scope *scope, const char *rules) {
    return describe(
        scope, model_tallies(scope, model_of(scope, rules, "height=1 width=6"), WITHIN_GROUPS));
}

TEST(spelling_does_not_change_the_normal_form) {
    const char *spellings[] = {
        "symbols 0..1\neach row: exactly 3 of 1",
        "symbols 0..1\neach row: exactly 3 of 0",
        "each grid: at most 3 of each\nsymbols 0..1",
        "symbols 0..1\neach row: at least 3 of 1\neach run(6): at least 3 of 0, at most 9 of 1",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        EXPECT_STRING(describe_tallies(scope, spellings[i]), "3..3 of 1 in 6;");
}

TEST(bounds_follow_from_the_other_symbols) {
    EXPECT_STRING(describe_tallies(scope, "symbols 0..2\neach row: at most 2 of each"),
                  "2..2 of 0 in 6;2..2 of 1 in 6;2..2 of 2 in 6;");
    EXPECT_STRING(describe_tallies(scope, "symbols 0..2\neach row: at most 6 of each"), "");
}

TEST(two_symbols_are_counted_by_the_scarcer) {
    EXPECT_STRING(describe_tallies(scope, "symbols 0..1\neach row: exactly 5 of 1"),
                  "1..1 of 0 in 6;");
}

static const char *describe_square(Scope *scope, const char *rules) {
    return describe(scope, model_tallies(scope, model_of(scope, rules, "size=2"), ACROSS_GROUPS));
}

TEST(bounds_follow_from_the_total_in_the_grid) {
    const char *one_in_each_line = "1..1 of 1 in 2;1..1 of 1 in 2;1..1 of 1 in 2;1..1 of 1 in 2;";
    const char *spellings[] = {
        "symbols 0..2\neach row, column: at most 1 of 1\neach grid: exactly 2 of 1",
        "symbols 0..2\neach row: at most 1 of 1\neach column: at least 1 of 1",
        "symbols 0..2\neach grid: at most 2 of 1\neach box(1, 2), column: at least 1 of 1",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        EXPECT_STRING(describe_square(scope, spellings[i]), one_in_each_line);
    EXPECT_STRING(describe_square(scope, "symbols 0..2\neach row: at most 1 of 1\n"
                                         "each grid: exactly 1 of 1"),
                  "0..1 of 1 in 2;0..1 of 1 in 2;1..1 of 1 in 4;");
}

TEST(rows_and_columns_that_disagree_on_the_total_cannot_be_met) {
    const Tallies tallies =
        model_tallies(scope, model_of(scope, "use kings", "height=20 width=21"), ACROSS_GROUPS);
    EXPECT(tallies.items[0].when_cell == ALWAYS && tallies.items[0].least > tallies.items[0].most);
}

static bool all_hold(const Tallies *tallies, const int *grid) {
    FOR_EACH (const Tally, tally, *tallies) {
        int held = 0;
        for (int i = 0; i < tally->size; i++)
            held += grid[tally->cells[i]] == tally->symbol;
        if (held < tally->least || held > tally->most)
            return false;
    }
    return true;
}

/* The bounds lie near what a group's share of one total would be, so that they often bite. */
static const Model *random_tilings(Scope *scope, Random *random) {
    static const char *const groups[] = {"grid",   "row",       "column",
                                         "region", "box(2, 1)", "box(1, 3)"};
    static const int sizes[] = {6, 3, 2, 2, 2, 3};
    static const char *const amounts[] = {"at most", "at least", "exactly"};
    static const char *const regions[] = {"aabbcc", "aaabcc", "ab.abc", "aaaaaa"};
    const int total = 1 + random_below(random, 4);
    Text text = text_new(scope);
    text_format(&text, "symbols 0..%d\n", 1 + random_below(random, 2));
    for (int left = 2 + random_below(random, 3); left > 0; left--) {
        const int group = random_below(random, COUNT_OF(groups));
        const char *amount = amounts[random_below(random, COUNT_OF(amounts))];
        const int share = (total * sizes[group] + random_below(random, 6)) / 6;
        text_format(&text, "each %s: %s %d of %d\n", groups[group], amount, share, left < 4);
    }
    Puzzle *puzzle = puzzle_new(scope, 2, 3, (Position){0});
    const char *letters = regions[random_below(random, COUNT_OF(regions))];
    int cells[6];
    for (int cell = 0; cell < COUNT_OF(cells); cell++)
        cells[cell] = letters[cell] == '.' ? HOLE : letters[cell] - 'a';
    puzzle_set_regions(scope, puzzle, cells);
    return ground(scope, rules_parse(scope, "tilings", text_span(&text)), &(Settings){0}, puzzle);
}

/* Counts through every filling, from all zeros back to all zeros. */
static bool next_grid(const Model *model, int *grid) {
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (grid[cell] == HOLE)
            continue;
        if (++grid[cell] < model->symbols.count)
            return true;
        grid[cell] = 0;
    }
    return false;
}

TEST(totals_keep_every_solution_and_add_none) {
    Random random = {1};
    int tightened = 0;
    for (int round = 0; round < 500; round++) {
        const Model *model = random_tilings(scope, &random);
        const Tallies tallies = model_tallies(scope, model, ACROSS_GROUPS);
        const Tallies plain = model_tallies(scope, model, WITHIN_GROUPS);
        tightened += strcmp(describe(scope, tallies), describe(scope, plain)) != 0;
        int grid[6], disagreements = 0;
        for (int cell = 0; cell < COUNT_OF(grid); cell++)
            grid[cell] = model->puzzle->givens[cell] == HOLE ? HOLE : 0;
        do
            disagreements +=
                all_hold(&tallies, grid) != (check_grid(scope, model, grid, 1).count == 0);
        while (next_grid(model, grid));
        EXPECT_INT(disagreements, 0);
    }
    EXPECT(tightened > 200);
}

TEST(brute_force_finds_published_counts) {
    EXPECT_INT(brute_force_count(scope, model_of(scope, "use board", "size=4")), 72);
    EXPECT_INT(brute_force_count(scope, model_of(scope, "use latin", "size=4")), 576);
    EXPECT_INT(brute_force_count(scope, model_of(scope, "use nqueens", "size=8")), 92);
    EXPECT_INT(brute_force_count(scope, model_of(scope, "use kings", "size=6")), 90);
    EXPECT_INT(brute_force_count(scope, model_of(scope, "use sudoku", "size=4")), 288);
}

TEST(random_models_are_a_fair_mix) {
    int solvable = 0;
    for (uint64_t seed = 0; seed < 200; seed++)
        solvable += brute_force_count(scope, random_model(scope, seed).model) > 0;
    EXPECT(solvable > 70 && solvable < 170);
}
