#include "model/tally.h"

#include "support/models.h"
#include "support/test.h"

static const char *describe_tallies(Scope *scope, const char *rules) {
    const Tallies tallies = model_tallies(scope, model_of(scope, rules, "height=1 width=6"));
    Text text = text_new(scope);
    FOR_EACH (const Tally, tally, tallies)
        text_format(&text, "%d..%d of %d in %d;", tally->least, tally->most, tally->symbol,
                    tally->size);
    return text.bytes;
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
