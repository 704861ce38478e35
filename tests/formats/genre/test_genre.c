#include "formats/genre/genre.h"
#include "model/checker.h"
#include "support/test.h"
#include "support/writers.h"

#include "language/ground/ground.h"

#include <stdio.h>

static const Model *model_of(Scope *scope, const char *text, const Puzzle *puzzle) {
    return ground(scope, rules_parse(scope, "own", span_of(text)), &(Settings){0}, puzzle);
}

#define STARS "symbols none \"-\", star \"*\"\n"
#define LINES STARS "each row, column, region: exactly 2 of star\n"
#define APART "around star by king: none of star\n"

static const struct {
    const char *genre, *rules;
    Likeness likeness;
} cases[] = {
    {"trees", LINES APART, {true, true}},
    {"trees", LINES "each window(2, 2): at most 1 of star", {true, true}},
    {"trees", LINES "each window(2, 2): at least 3 of none", {true, true}},
    {"trees", STARS APART "each row, column, region: count(star) = 2", {true, true}},
    {"trees",
     STARS APART "each row, region: exactly 2 of star\neach column: at most 2 of star",
     {true, true}},
    {"trees", LINES, {false, true}},
    {"trees", LINES "around star by orthogonal: none of star", {false, true}},
    {"trees", LINES APART "around star by knight: none of star", {true, false}},
    {"trees", LINES APART "distinct rows", {true, false}},
    {"trees", LINES APART "wrap rows", {true, false}},
    {"trees", LINES APART "maximize sum(row where star)", {true, false}},
    {"trees", STARS APART "each row, region: exactly 2 of star", {false, true}},
    {"trees", "use norinori", {false, false}},
    {"trees", "use jigsaw", {false, false}},
    {"latin", "symbols 0..7\neach row, column: at least 1 of each", {true, true}},
    {"latin", "symbols 1..8\naround any by rook: none of same", {false, true}},
    {"sudoku", "use latin\neach box(2, 4): exactly 1 of each", {true, true}},
    {"sudoku", "use latin\neach box(4, 2): all different", {false, false}},
    {"unruly",
     "symbols a \"a\", b \"b\"\neach row, column: exactly 4 of a\n"
     "each window(1, 3), window(3, 1): at least 1 of each",
     {true, true}},
    {"unruly", "use takuzu", {true, false}},
    {"unruly",
     "symbols 0..1\neach row, column: exactly 4 of 1\neach run(4): at most 3 of each",
     {false, false}},
    {"yinyang",
     "symbols a \"a\", b \"b\"\nconnected b\nconnected a\neach window(2, 2): at least 1 of each",
     {true, true}},
};

TEST(a_genre_is_known_however_it_is_spelt) {
    const Puzzle *puzzle = random_regions(scope, &(Random){5}, 8, 8, 8);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Likeness likeness =
            compare_with_genre(scope, model_of(scope, cases[i].rules, puzzle),
                               format_string(scope, "use %s", cases[i].genre), (Settings){0});
        if (!EXPECT_INT(likeness.has_its_rules, cases[i].likeness.has_its_rules) ||
            !EXPECT_INT(likeness.has_no_others, cases[i].likeness.has_no_others))
            printf("as %s:\n%s\n", cases[i].genre, cases[i].rules);
    }
}

TEST(stars_are_counted_by_meaning) {
    const Puzzle *puzzle = random_regions(scope, &(Random){5}, 8, 8, 8);
    EXPECT_INT(star_count(scope, model_of(scope, STARS "each row: exactly 5 of none", puzzle)), 3);
    EXPECT_INT(star_count(scope, model_of(scope, STARS "each row: at most 2 of star", puzzle)), 0);
    EXPECT_INT(star_count(scope, model_of(scope, "use norinori", puzzle)), 0);
}

static const char *random_rule(Scope *scope, Random *random) {
    static const char *const subjects[] = {
        "each row",           "each column",      "each window(2, 2)", "each run(2)",
        "each grid",          "around 1 by king", "around 0 by rook",  "around 1 by orthogonal",
        "around any by right"};
    static const char *const tests[] = {"none of 1",       "at most 1 of 1", "exactly 1 of 1",
                                        "at least 1 of 0", "count(0) > 1",   "at most 1 of each",
                                        "sum <= 1",        "sum != 2"};
    const char *subject = subjects[random_below(random, COUNT_OF(subjects))];
    return format_string(scope, "%s: %s\n", subject, tests[random_below(random, COUNT_OF(tests))]);
}

enum { SETS = 40, CELLS = 6, MOST_GRIDS = 729 };

/* A yes must be certain: every grid that obeys the one obeys the other. */
TEST(implied_rules_lose_no_solution) {
    const Puzzle *puzzle = puzzle_new(scope, 2, 3, (Position){0});
    int implications = 0;
    for (int symbols = 2; symbols <= 3; symbols++) {
        Random random = {(uint64_t)symbols};
        const NormalForm *forms[SETS];
        bool(*obeys)[MOST_GRIDS] = scope_allocate(scope, SETS, sizeof *obeys);
        for (int set = 0; set < SETS; set++) {
            const char *first = random_rule(scope, &random);
            const Model *model =
                model_of(scope,
                         format_string(scope, "symbols 0..%d\n%s%s", symbols - 1, first,
                                       set % 2 ? random_rule(scope, &random) : ""),
                         puzzle);
            forms[set] = normal_form_new(scope, model);
            for (int code = 0; code < MOST_GRIDS; code++) {
                int grid[CELLS];
                for (int cell = 0, rest = code; cell < CELLS; cell++, rest /= symbols)
                    grid[cell] = rest % symbols;
                obeys[set][code] = is_solution(scope, model, grid);
            }
        }
        for (int pair = 0; pair < SETS * SETS; pair++) {
            const int own = pair / SETS, other = pair % SETS;
            if (!normal_form_implies(forms[own], forms[other]))
                continue;
            implications += own != other;
            int lost = 0;
            for (int code = 0; code < MOST_GRIDS; code++)
                lost += obeys[own][code] && !obeys[other][code];
            EXPECT_INT(lost, 0);
        }
    }
    EXPECT(implications > 50);
}
