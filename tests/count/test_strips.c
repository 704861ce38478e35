/* Terms from one pass along a strip, against each counted by itself; and their recurrences. */
#include "count/strip/series.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

static Series *series_for(Scope *scope, const char *text, const char *settings, const char *name) {
    return series_new(scope, (SeriesPlan){rules_parse(scope, "strip", span_of(text)),
                                          settings_of(scope, settings), name, .last = 1000});
}

/* The first length from which the strip answers, or 0 if it does not by 100. */
static int first_term(Scope *scope, Series *series, const char *name) {
    for (int length = 1; length <= 100; length++) {
        const Settings settings = settings_of(scope, format_string(scope, "%s=%d", name, length));
        if (series_term(scope, series, &settings, big_new(scope)))
            return length;
    }
    return 0;
}

/* True if it makes a strip, whose terms it then holds to those of the plain sweep. */
static bool check_strip(Scope *scope, const char *text, int breadth, bool adds_rows) {
    const char *name = adds_rows ? "height" : "width";
    const char *fixed = format_string(scope, "%s=%d", adds_rows ? "width" : "height", breadth);
    Series *series = series_for(scope, text, fixed, name);
    const int first = first_term(scope, series, name);
    const int lengths[] = {first + 7, first + 2, 2 * first + 12};
    for (int i = 0; i < COUNT_OF(lengths) && first > 0; i++) {
        const char *words = format_string(scope, "%s %s=%d", fixed, name, lengths[i]);
        const Settings settings = settings_of(scope, words);
        mpz_ptr term = big_new(scope);
        if (!series_term(scope, series, &settings, term))
            continue;
        const Count count = count_solutions(scope, model_of(scope, text, words),
                                            &(CountOptions){.engine = &sweep_engine});
        if (!EXPECT_STRING(big_string(scope, term), big_string(scope, count.number)))
            printf("\n%s\n%s\n", words, text);
    }
    return first > 0;
}

TEST(strips_of_each_kind_give_the_terms_of_the_sweep) {
    static const char *const texts[] = {
        "lines between cells\neach cell: lines = 2\nloop",
        "lines between cells\neach cell: lines >= 1\nconnected lines\nacyclic lines",
        "lines between cells by king\nacyclic lines\neach cell: lines <= 1",
        "lines around cells\nloop",
        ("lines between cells\nconnected lines\neach cell: if row + column = 2 or (row = height "
         "and "
         "column = width) then lines = 1 else lines = 0 or lines = 2"),
        "lines between cells\nloop",
        "symbols 0..1\neach column: count(1) != length mod 3",
        "symbols 0..1\naround 1 by bishop: none of 1",
        "symbols 0..1\neach diagonal: at most 1 of 1",
        "symbols 0..1\neach diagonal: sum != 2",
        "symbols 0..1\neach grid: sum >= 2",
        "pieces",
        "pieces\neach piece: length = 3",
        "pieces\neach piece: length = 6",
        "pieces\neach piece: square",
        "pieces\neach piece: rectangle",
        "pieces\neach grid: count(each piece: any) = 2",
        "symbols 0..1\naround 1 by area: length <= 2",
        "symbols 0..1\nconnected 1",
        "symbols 0..1\naround 1 by king: none of 1\neach grid: exactly 3 of 1",
        "symbols 0..1\naround 1 by king: none of 1\nwrap rows, columns",
        "symbols 0..1\neach grid: count(1) mod 3 = 1, first = 0",
        "symbols 0..1\neach cell: value <= (row + column) mod 2\neach run(3): at most 1 of 1",
        "symbols 0..2\neach window(2, 2): sum = 4",
        "symbols 0..1\neach grid: exactly 1 of (count(value = same in orthogonal) > 1)",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (!EXPECT(check_strip(scope, texts[i], 3, i % 2)))
            printf("\n%s\n", texts[i]);
}

/* On a short grid each looks like a strip. */
TEST(rules_that_change_far_along_make_no_early_strip) {
    static const char *const tests[] = {
        "each grid: at most 900 of 1",
        "each grid: at most height of 1",
        "each grid: count(1) = count(0)",
        "each grid: sum(3*value - 1) = 0",
        "each cell: value = 0 or row != 500",
        "each cell: value = 0 or 2*row <= height",
        "each cell: value = 0 or height < 400",
        "each cell: value = 0 or row * row != 90000",
        "each column: count(value = 1 and position = 300) = 0",
        "around 1 by step(200, 0): none of 1",
        "for d = 1..height: around 1 by step(d, 0): none of 1",
        "param far = height div 300\neach row: at least far of 1",
        "around 1 by area: length < 700",
        "around 1 by area: length mod 2 = 0",
        "around 1 by queen: at most 1 of 1",
        "distinct rows",
    };
    for (int i = 0; i < COUNT_OF(tests); i++) {
        const char *text = format_string(scope, "symbols 0..1\n%s", tests[i]);
        if (!EXPECT_INT(first_term(scope, series_for(scope, text, "width=2", "height"), "height"),
                        0))
            printf("\n%s\n", text);
    }
}

/* Each cell is one more than the last, modulo 7. Only every seventh length lets both ends be 0,
 * which presolve, or one diagram for the whole column, would settle for the short grid alone. */
TEST(a_period_that_no_rule_names_is_kept) {
    static const char *const texts[] = {
        "symbols 0..6\nfor v = 0..6, d = 2..7: around v by step(1, 0): none of (value = (v + d) "
        "mod 7)\n"
        "each column: first = 0, last = 0",
        "symbols 0..6\neach column: not (first = last and all of (row = height or next = (value + "
        "1) mod 7))",
        "pieces\neach piece: length >= 20",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Series *series = series_for(scope, texts[i], "width=1", "height");
        for (int length = 99; length < 106; length++) {
            const char *words = format_string(scope, "width=1 height=%d", length);
            const Settings settings = settings_of(scope, words);
            mpz_ptr term = big_new(scope);
            const CountOptions options = {.engine = &sweep_engine};
            if (EXPECT(series_term(scope, series, &settings, term)))
                EXPECT_INT(
                    mpz_cmp(
                        term,
                        count_solutions(scope, model_of(scope, texts[i], words), &options).number),
                    0);
        }
    }
}

typedef struct {
    const char *text;
    uint64_t seed;
    int strips;
} Draw;

static void check_drawn(Scope *scope, void *data) {
    Draw *drawn = data;
    drawn->strips += check_strip(scope, drawn->text, 2, drawn->seed % 2);
}

/* Some were drawn for one size, and are bad input on another. */
TEST(strips_of_random_rules_give_the_terms_of_the_sweep) {
    const int left_out =
        WITH_CLUES | WITH_REGIONS | WITH_OBJECTIVE | WITH_MATCH | WITH_WRAP | WITH_WALLS;
    Draw drawn = {0};
    for (drawn.seed = first_seed(); drawn.seed < first_seed() + seed_count(40); drawn.seed++) {
        Scope *own = scope_open(scope);
        drawn.text = (drawn.seed % 3 ? random_rules(own, drawn.seed, WITH_LINES | WITH_CONNECTION)
                                     : wider_rules(own, drawn.seed, left_out))
                         .text;
        EXPECT(failure_of(own, check_drawn, &drawn)->status != STATUS_INTERNAL);
        scope_close(own);
    }
    EXPECT(drawn.strips > 5);
}

/* Its coefficients need several primes, and its first terms are not its own. */
TEST(a_random_recurrence_is_found_again) {
    Random random = {1};
    for (int order = 1; order <= 9; order += 4) {
        Bigs factors = {0}, terms = {0};
        for (int i = 0; i < order; i++) {
            PUSH(scope, factors, big_new(scope));
            mpz_ui_pow_ui(factors.items[i], 2 + (unsigned long)random_below(&random, 50), 40);
            mpz_mul_si(factors.items[i], factors.items[i], i % 2 ? -1 : 1);
        }
        const int length = order + 2;
        for (int n = 0; n <= 2 * length; n++) {
            PUSH(scope, terms, big_new(scope));
            mpz_set_si(terms.items[n], n < length ? 1 + random_below(&random, 1000) : 0);
            for (int i = 0; i < order && n >= length; i++)
                mpz_addmul(terms.items[n], factors.items[i], terms.items[n - 1 - i]);
        }
        Recurrence found;
        if (!EXPECT(find_recurrence(scope, terms, &found)) ||
            !EXPECT_INT(found.denominator.count, order + 1))
            continue;
        EXPECT_INT(found.length, length);
        for (int i = 0; i < order; i++) {
            mpz_add(factors.items[i], factors.items[i], found.denominator.items[i + 1]);
            EXPECT_INT(mpz_sgn(factors.items[i]), 0);
        }
        mpz_add_ui(terms.items[terms.count - 1], terms.items[terms.count - 1], 1);
        EXPECT(!find_recurrence(scope, terms, &found));
    }
}
