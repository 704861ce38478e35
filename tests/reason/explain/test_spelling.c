/* Rules that say the same in other words are explained alike. */
#include "language/builtin.h"
#include "reason/generate/generate.h"
#include "support/explaining.h"
#include "support/models.h"
#include "support/test.h"

#include <string.h>

/* Without the rules that it quotes. */
static const char *own_words(Scope *scope, const char *text) {
    const char *quote = strstr(text, " (`");
    return quote ? format_string(scope, "%.*s", (int)(quote - text), text) : text;
}

static void expect_same_paths(Scope *scope, const char *rules, const char *respelt,
                              const char *settings) {
    const Answer empty = solve_plainly(scope, model_of(scope, rules, settings));
    const Model *other = model_of(scope, respelt, settings);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const Answer answer = drop_spare_givens(scope, make_unique(scope, empty, &(Random){seed}));
        const Answer twin = solve_plainly(
            scope, model_with_givens(scope, other, model_givens(scope, answer.model)));
        const Steps steps = explain_answer(scope, &answer).steps;
        const Steps same = explain_answer(scope, &twin).steps;
        EXPECT(steps.count > 0);
        EXPECT_INT(same.count, steps.count);
        for (int i = 0; i < min_int(steps.count, same.count); i++) {
            EXPECT_INT(same.items[i].grade, steps.items[i].grade);
            EXPECT_STRING(own_words(scope, same.items[i].text),
                          own_words(scope, steps.items[i].text));
        }
    }
}

#define TREES "symbols empty \"-\", tree \"*\"\n"

TEST(sums_and_tests_on_each_cell_are_explained_as_counts) {
    static const char *const respellings[] = {
        TREES "each row, column: sum = 1\neach cell: if tree then none of tree in king",
        TREES "let apart = sum(value in king) = 0\n"
              "each row, column: sum >= 1 and sum < 2\neach cell: empty or apart",
        TREES "each row, column: count(tree) = 1\neach cell: if tree then all of empty in king"};
    for (int i = 0; i < COUNT_OF(respellings); i++)
        expect_same_paths(
            scope, TREES "each row, column: exactly 1 of tree\naround tree by king: none of tree",
            respellings[i], "size=7");
}

TEST(the_counted_symbol_may_be_the_first) {
    expect_same_paths(scope,
                      "symbols tree \"*\", empty \"-\"\neach row, column: exactly 1 of tree\n"
                      "around tree by king: none of tree",
                      "symbols tree \"*\", empty \"-\"\neach row, column: 2 * count(tree) = 2\n"
                      "each cell: if tree then none of tree in king",
                      "size=7");
}

TEST(several_moves_are_explained_as_one_neighbourhood) {
    expect_same_paths(
        scope,
        TREES "each row, column: exactly 1 of tree\naround tree by king, knight: none of tree",
        TREES "each row, column: exactly 1 of tree\n"
              "each cell: if tree then none of tree in king and none of tree in knight",
        "size=8");
}

TEST(a_test_of_the_same_symbol_is_explained_as_around_is) {
    expect_same_paths(scope, "use sudoku\naround any by knight: none of same",
                      "use sudoku\neach cell: none of same in knight", "size=6 h=2");
}

TEST(a_range_that_treats_both_symbols_alike_is_explained_with_both) {
    expect_same_paths(
        scope, "symbols 0..1\neach row, column: sum = 3\neach run(3): at most 2 of each",
        "symbols 0..1\neach row, column: sum = 3\neach run(3): sum > 0, sum < 3", "size=6");
}

TEST(a_test_on_each_cell_that_has_a_clue_is_graded_as_that_clue_is) {
    const Rules *plain = rules_load(scope, "minesweeper");
    const Rules *respelt =
        rules_parse(scope, "respelt",
                    span_of("symbols safe \"-\", mine \"*\"\nclue number on cell\n"
                            "each cell: if number then safe\n"
                            "each cell: if number then count(mine in king) = number"));
    const Settings settings = settings_of(scope, "size=5");
    const PuzzleSpec spec = spec_new(scope, plain, &settings, (Wishes){0});
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Answer made = generate_puzzle(scope, &spec, seed);
        const Model *twin = ground(scope, respelt, &settings, made.model->puzzle);
        EXPECT_INT(grade_puzzle(scope, twin, made.grid),
                   grade_puzzle(scope, made.model, made.grid));
    }
}
