#include "solve/encode/encode.h"

#include "formula/symbol_symmetry.h"
#include "solve/encode/implied.h"
#include "support/formulas.h"
#include "support/models.h"
#include "support/test.h"

/* Listing more would make the test slow, and find nothing new. */
enum { MOST_LISTED = 600 };

TEST(random_rules_have_one_assignment_for_each_solution) {
    int compared = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        const long long expected = brute_force_count(own, random.model);
        for (int i = 0; i < METHOD_COMBINATIONS && expected <= MOST_LISTED; i++) {
            const EncodeOptions options = {.methods = methods_by_index(i), .for_export = i % 2};
            Encoding *encoding = encode(own, random.model, &options);
            if (i % 3)
                encode_implied(encoding);
            compared += expected > 0;
            if (!EXPECT_INT(count_assignments(own, encoding->cnf), expected))
                print_random_model(&random, seed);
        }
        scope_close(own);
    }
    EXPECT(compared > 150 * METHOD_COMBINATIONS);
}

/* Ragged stripes, so that most puzzles have solutions and every split crosses some regions. */
static Puzzle *random_regions(Scope *scope, Random *random, int side, int symbol_count) {
    Puzzle *puzzle = puzzle_new(scope, side, side, (Position){0});
    int *regions = NEW_ARRAY(scope, int, side *side);
    const int slope = random_below(random, 3), wobble = 1 + random_below(random, 3);
    for (int cell = 0; cell < side * side; cell++) {
        const int stripe = cell / side + slope * (cell % side) / 2 + random_below(random, wobble);
        regions[cell] = random_below(random, 30) ? stripe % side : HOLE;
        if (random_below(random, 25) == 0)
            puzzle->givens[cell] = random_below(random, 4) ? 0 : symbol_count - 1;
    }
    puzzle_set_regions(scope, puzzle, regions);
    return puzzle;
}

TEST(cliques_crowding_bands_and_splits_change_no_solution) {
    static const struct {
        int side, symbol_count;
        const char *rules;
    } families[] = {
        {6, 2, "use trees"},
        {5, 2,
         "symbols 0..1\neach row, column, region: exactly 2 of 1\naround 1 by orthogonal: none of "
         "1"},
        {5, 2,
         "symbols 0..1\neach row, region: exactly 2 of 0\naround 0 by knight: none of 0\n"
         "each column: at most 2 of 0"},
        {5, 2,
         "symbols 0..1\neach row, column, region: exactly 1 of 1\neach window(2, 2): at most 1 of "
         "1"},
        {4, 3,
         "symbols 0..2\neach row, column, region: exactly 1 of 1, exactly 1 of 2\n"
         "around 2 by king: none of same"},
        {4, 2, "use norinori"},
    };
    int solvable = 0, strengthened = 0;
    for (int seed = 0; seed < 600; seed++) {
        Scope *own = scope_open(scope);
        Random random = {(uint64_t)seed};
        const int family = seed % COUNT_OF(families);
        const Model *model = ground(
            own, rules_parse(own, "test", span_of(families[family].rules)), &(Settings){0},
            random_regions(own, &random, families[family].side, families[family].symbol_count));
        Encoding *encoding =
            encode(own, model, &(EncodeOptions){.methods = methods_by_index(seed / 6)});
        const int plain_size = encoding->cnf->clause_count;
        encode_implied(encoding);
        const long long expected = brute_force_count(own, model);
        solvable += expected > 0;
        strengthened += expected > 0 && encoding->cnf->clause_count > plain_size;
        EXPECT_INT(count_assignments(own, encoding->cnf), expected);
        scope_close(own);
    }
    EXPECT(solvable > 80 && strengthened > 60);
}

/* OEIS A389766. */
TEST(bands_keep_the_published_counts_of_two_kings_a_line) {
    Encoding *eight =
        encode(scope, model_of(scope, "use kings", "size=8 k=2"), &(EncodeOptions){0});
    Encoding *nine = encode(scope, model_of(scope, "use kings", "size=9 k=2"), &(EncodeOptions){0});
    const int plain_size = nine->cnf->clause_count;
    encode_implied(eight);
    encode_implied(nine);
    EXPECT(nine->cnf->clause_count > plain_size);
    EXPECT_INT(count_assignments(scope, eight->cnf), 2);
    EXPECT_INT(count_assignments(scope, nine->cnf), 664);
}

TEST(ordering_the_rows_divides_the_count_by_their_permutations) {
    const EncodeOptions options = {.ordered_rows = {(int[]){0, 1, 2, 3, 4, 5}, 6, 6}};
    const Encoding *encoding = encode(scope, model_of(scope, "use board", ""), &options);
    EXPECT_INT(count_assignments(scope, encoding->cnf), 194400 / 720);
}

TEST(interchangeable_symbols_are_found_by_structure) {
    EXPECT_INT(interchangeable_symbols(scope, model_of(scope, "use farming", "")).count, 2);
    EXPECT_INT(interchangeable_symbols(scope, model_of(scope, "use window", "q=7")).count, 7);
    EXPECT_INT(interchangeable_symbols(scope, model_of(scope, "use kings", "size=5")).count, 0);
    const Model *tied = model_of(scope, "symbols 1..4\naround 1 by king: none of 2", "size=3");
    EXPECT_INT(interchangeable_symbols(scope, tied).count, 2);
}

TEST(givens_shrink_the_formula) {
    const Model *empty = model_of(scope, "use sudoku", "size=9"),
                *given = model_of(scope, "use sudoku", "size=9");
    for (int column = 0; column < 9; column++)
        given->puzzle->givens[column] = column;
    EXPECT_INT(encode(scope, empty, &(EncodeOptions){0})->projection.count, 729);
    EXPECT_INT(encode(scope, given, &(EncodeOptions){0})->projection.count, 18 * 6 + 54 * 8);
}
