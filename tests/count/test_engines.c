#include "count/count.h"

#include "support/models.h"
#include "support/test.h"

#include <stdio.h>

static const Engine *const engines[] = {&symmetry_engine, &sweep_engine, &rows_engine,
                                        &backtrack_engine, &sat_engine};

static void add_line_test(Text *text, Random *random, int length, int symbols) {
    static const char *const amounts[] = {"exactly", "at most", "at most", "at least"};
    const int kind = random_below(random, COUNT_OF(amounts));
    const int share = (length + symbols - 1) / symbols;
    text_format(text, "%s %d of ", amounts[kind],
                kind == 3 ? 1 : max_int(0, share - 1 + random_below(random, 3)));
    if (kind > 0 && random_below(random, 3) == 0)
        text_add(text, "each\n");
    else
        text_format(text, "%d\n", random_below(random, symbols));
}

static Puzzle *random_line_puzzle(Scope *scope, Random *random, int symbols) {
    static const int most_cells[] = {0, 0, 15, 9, 8};
    int height, width;
    do {
        height = 2 + random_below(random, 4);
        width = 2 + random_below(random, 4);
    } while (height * width > most_cells[symbols]);
    Puzzle *puzzle = puzzle_new(scope, height, width, (Position){0});
    const int style = random_below(random, 6);
    for (int cell = 0; cell < height * width; cell++) {
        const bool given = (style == 0 && cell < width) || (style == 1 && cell % width == 0) ||
                           (style < 4 && style > 1 && random_below(random, 4) == 0);
        if (given)
            puzzle->givens[cell] =
                style == 3 && random_below(random, 2) ? HOLE : random_below(random, symbols);
    }
    return puzzle;
}

/* Rules on whole lines, mostly with `distinct`, and now and then one local rule beside them. */
static RandomModel random_line_model(Scope *scope, uint64_t seed) {
    static const char *const distinct[] = {"",
                                           "",
                                           "distinct rows\n",
                                           "distinct columns\n",
                                           "distinct rows, columns\n",
                                           "distinct rows, columns\n"};
    Random random = {hash_add(1, seed)};
    const int symbols = 2 + random_below(&random, 5) / 2;
    const Puzzle *puzzle = random_line_puzzle(scope, &random, symbols);
    Text text = text_new(scope);
    text_format(&text, "symbols 0..%d\n%s", symbols - 1,
                distinct[random_below(&random, COUNT_OF(distinct))]);
    for (int left = 1 + random_below(&random, 3); left > 0; left--) {
        text_format(&text, "each %s: ", left % 2 ? "row" : "column");
        add_line_test(&text, &random, left % 2 ? puzzle->width : puzzle->height, symbols);
    }
    if (random_below(&random, 5) == 0)
        text_add(&text, "each run(3): at most 2 of each\n");
    const Rules *rules = rules_parse(scope, "random", text_span(&text));
    return (RandomModel){text.bytes, ground(scope, rules, &(Settings){0}, puzzle)};
}

static const char *count_with(Scope *scope, const Model *model, const Engine *engine) {
    return big_string(scope,
                      count_solutions(scope, model, &(CountOptions){.engine = engine}).number);
}

static const char *count_in_shards(Scope *scope, const Model *model, const Engine *engine,
                                   int shards) {
    mpz_ptr total = big_new(scope);
    for (int index = 0; index < shards; index++) {
        const CountOptions options = {.engine = engine, .shard = {index, shards}};
        mpz_add(total, total, count_solutions(scope, model, &options).number);
    }
    return big_string(scope, total);
}

/* `reached` counts, for each engine, the models with several solutions that it fitted. */
static bool agrees_with_brute_force(Scope *scope, const Model *model, int shards, int *reached) {
    const long long solutions = brute_force_count(scope, model);
    const char *expected = format_string(scope, "%lld", solutions);
    bool agrees = EXPECT_STRING(count_with(scope, model, NULL), expected) &&
                  EXPECT_STRING(count_in_shards(scope, model, NULL, shards), expected);
    for (int i = 0; agrees && i < COUNT_OF(engines); i++) {
        if (engine_misfit(engines[i], problem_new(scope, model, (Question){0})) ||
            (engines[i] == &sat_engine && solutions > 300))
            continue;
        reached[i] += solutions > 1;
        agrees = EXPECT_STRING(count_with(scope, model, engines[i]), expected) &&
                 EXPECT_STRING(count_in_shards(scope, model, engines[i], shards), expected);
        if (!agrees)
            printf("\nengine %s, %d shards", engines[i]->name, shards);
    }
    return agrees;
}

static void compare_with_brute_force(Scope *parent, RandomModel (*generate)(Scope *, uint64_t),
                                     int models) {
    int reached[COUNT_OF(engines)] = {0};
    for (uint64_t seed = 0; seed < (uint64_t)models; seed++) {
        Scope *scope = scope_open(parent);
        const RandomModel random = generate(scope, seed);
        if (!agrees_with_brute_force(scope, random.model, 1 + (int)(seed % 5), reached)) {
            print_random_model(&random, seed);
            return;
        }
        scope_close(scope);
    }
    for (int i = 0; i < COUNT_OF(engines); i++)
        EXPECT(reached[i] > models / 10);
}

TEST(engines_agree_with_brute_force_on_any_rules) {
    compare_with_brute_force(scope, random_model, 400);
}

static RandomModel random_sum_model(Scope *scope, uint64_t seed) {
    static const char *const sums[] = {"sum", "sum(value * value)", "count(value > 0)",
                                       "sum(2 - value)", "sum(value mod 2)"};
    static const char *const relations[] = {"=", "<=", ">="};
    static const char *const others[] = {"", "", "distinct rows", "distinct rows, columns",
                                         "each column: at most 1 of 2"};
    Random random = {hash_add(3, seed)};
    const int symbols = 3 + random_below(&random, 2);
    const Puzzle *puzzle = random_line_puzzle(scope, &random, symbols);
    Text text = text_new(scope);
    text_format(&text, "symbols 0..%d\n%s\n", symbols - 1,
                others[random_below(&random, COUNT_OF(others))]);
    for (int left = 1 + random_below(&random, 3); left > 0; left--) {
        const char *sum = sums[random_below(&random, COUNT_OF(sums))];
        const char *relation = relations[random_below(&random, COUNT_OF(relations))];
        text_format(&text, "each %s: %s %s %d\n", left % 2 ? "row" : "column", sum, relation,
                    1 + random_below(&random, 3));
    }
    const Rules *rules = rules_parse(scope, "random", text_span(&text));
    return (RandomModel){text.bytes, ground(scope, rules, &(Settings){0}, puzzle)};
}

TEST(engines_agree_with_brute_force_on_line_sums) {
    compare_with_brute_force(scope, random_sum_model, 150);
}

TEST(engines_agree_with_brute_force_on_line_rules) {
    compare_with_brute_force(scope, random_line_model, 400);
}

typedef struct {
    const Engine *engine;
    const char *rules, *settings, *count;
} Known;

/* Large enough for several buckets, threads and limbs. */
static const Known known[] = {
    {&symmetry_engine, "use board", "size=6", "194400"},
    {&symmetry_engine, "use board", "size=10", "5981960420029440000"},
    {&symmetry_engine, "use farming", "", "85329417600"},
    {&symmetry_engine, "use latin", "size=6", "812851200"},
    {&symmetry_engine, "symbols 0..1\neach row, column: exactly 7 of 1", "size=14",
     "108738182111446498614705217754614976371200"},
    {&sweep_engine, "symbols 0..1\neach row, column: exactly 4 of 1", "size=8", "116963796250"},
    {&sweep_engine, "use kings", "size=12", "63779034"},
    {&sweep_engine, "use kings", "size=9 k=2", "664"},
    {&sweep_engine, "use nqueens", "size=10", "724"},
    {&sweep_engine, "use latin", "size=5", "161280"},
    {&rows_engine, "use takuzu", "size=6", "4140"},
    {&rows_engine, "use board", "size=6", "194400"},
    {&backtrack_engine, "use nqueens", "size=11", "2680"},
    {&backtrack_engine, "use latin", "size=5", "161280"},
    {&sat_engine, "use board", "size=6", "194400"},
    {&sat_engine, "use latin", "size=5", "161280"},
    {&sat_engine, "symbols 0..1\neach row, column: exactly 3 of 1\ndistinct rows", "size=6",
     "237600"},
};

TEST(engines_give_known_counts_whole_and_in_shards) {
    for (int i = 0; i < COUNT_OF(known); i++) {
        const Model *model = model_of(scope, known[i].rules, known[i].settings);
        EXPECT_STRING(count_with(scope, model, known[i].engine), known[i].count);
        EXPECT_STRING(count_in_shards(scope, model, known[i].engine, 3), known[i].count);
    }
}

TEST(more_shards_than_terms_still_add_up) {
    const Model *model = model_of(scope, "use board", "size=8");
    for (int shards = 14; shards < 50; shards += 17)
        EXPECT_STRING(count_in_shards(scope, model, &symmetry_engine, shards), "91437292800");
}

TEST(counts_pass_any_number_of_limbs) {
    mpz_ptr expected = big_new(scope);
    mpz_ui_pow_ui(expected, 3, 900);
    const Model *unruled = model_of(scope, "symbols 1..3", "size=30");
    EXPECT_STRING(count_with(scope, unruled, &sweep_engine), big_string(scope, expected));
    EXPECT_STRING(count_with(scope, unruled, &symmetry_engine), big_string(scope, expected));
    mpz_bin_uiui(expected, 400, 200);
    const Model *half = model_of(scope, "symbols 0..1\neach grid: exactly 200 of 1", "size=20");
    EXPECT_STRING(count_with(scope, half, &sweep_engine), big_string(scope, expected));
    mpz_fac_ui(expected, 100);
    const Model *rooks =
        model_of(scope, "symbols 0..1\neach row, column: exactly 1 of 1", "size=100");
    EXPECT_STRING(count_with(scope, rooks, &symmetry_engine), big_string(scope, expected));
}

TEST(one_row_may_stand_for_more_rows_than_a_word_holds) {
    const Model *model = model_of(
        scope,
        "symbols 0..1\neach row: exactly 40 of 1\neach column: at most 2 of 1\ndistinct rows",
        "height=2 width=80");
    mpz_ptr rows = big_new(scope), pairs = big_new(scope);
    mpz_bin_uiui(rows, 80, 40);
    mpz_sub_ui(pairs, rows, 1);
    mpz_mul(pairs, pairs, rows);
    EXPECT_STRING(count_with(scope, model, &symmetry_engine), big_string(scope, pairs));
}

TEST(threads_may_share_one_term) {
    EXPECT_STRING(
        count_with(scope,
                   model_of(scope, "symbols 0..1\neach row, column: exactly 8 of 1", "size=16"),
                   &symmetry_engine),
        "34812290428176298285394893936773707951192224124239796250");
}

TEST(every_engine_stops_alike_at_a_limit) {
    const Model *model = model_of(scope, "use latin", "size=4");
    mpz_ptr limit = big_new(scope);
    for (int i = 0; i < COUNT_OF(engines); i++)
        for (unsigned long value = 575; value <= 577; value++) {
            mpz_set_ui(limit, value);
            const Count count = count_solutions(
                scope, model, &(CountOptions){.engine = engines[i], .limit = limit});
            EXPECT_INT(mpz_get_ui(count.number), value < 576 ? value : 576);
            EXPECT_INT(count.at_limit, value <= 576);
        }
}

/* Too large for brute force: three or more symbols alike, to be folded, and given rows above them.
 */
static RandomModel random_many_symbol_model(Scope *scope, uint64_t seed) {
    static const char *const distinct[] = {"", "", "distinct rows", "distinct rows, columns"};
    Random random = {hash_add(2, seed)};
    const int symbols = 3 + random_below(&random, 2), height = 3 + random_below(&random, 2);
    const int width = 3 + (symbols == 3 && height == 3 ? random_below(&random, 2) : 0);
    Puzzle *puzzle = puzzle_new(scope, height, width, (Position){0});
    for (int left = random_below(&random, 4); left > 0; left--)
        puzzle->givens[random_below(&random, width)] = random_below(&random, symbols);
    const char *text = format_string(
        scope,
        "symbols 1..%d\neach row: at most %d of each\neach column: at most 2 of each\n"
        "each column: at most %d of 1\n%s",
        symbols, 1 + random_below(&random, 2), 1 + random_below(&random, 3),
        distinct[random_below(&random, COUNT_OF(distinct))]);
    const Rules *rules = rules_parse(scope, "random", span_of(text));
    return (RandomModel){text, ground(scope, rules, &(Settings){0}, puzzle)};
}

TEST(folding_symbols_agrees_with_the_search_over_rows) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        const RandomModel random = random_many_symbol_model(scope, seed);
        const char *expected = count_with(scope, random.model, &rows_engine);
        if (!EXPECT_STRING(count_with(scope, random.model, &symmetry_engine), expected) ||
            !EXPECT_STRING(count_in_shards(scope, random.model, &symmetry_engine, 7), expected))
            print_random_model(&random, seed);
    }
}

/* Diagonal Latin squares of side 5, and the 6 by 6 Sudoku. */
TEST(one_naming_of_the_symbols_stands_for_all) {
    const Model *diagonal =
        model_of(scope, "use latin\neach main_diagonal: all different", "size=5");
    EXPECT_STRING(count_with(scope, diagonal, &sat_engine), "960");
    EXPECT_STRING(count_in_shards(scope, model_of(scope, "use sudoku", "size=6 h=2"), NULL, 2),
                  "28200960");
}

TEST(symbols_that_no_rule_names_are_counted_together) {
    mpz_ptr expected = big_new(scope), others = big_new(scope);
    mpz_fac_ui(expected, 30);
    mpz_ui_pow_ui(others, 9, 30UL * 29);
    mpz_mul(expected, expected, others);
    const Model *model =
        model_of(scope, "symbols 0..9\neach row, column: exactly 1 of 4", "size=30");
    EXPECT_STRING(count_with(scope, model, &symmetry_engine), big_string(scope, expected));
}
