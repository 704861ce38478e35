/* Random rules that bound areas and join cells, on grids large enough for a bound to confine an
 * area, against the checker's verdict on every filling. */
#include "model/checker.h"
#include "solve/encode/encode.h"
#include "solve/sat/enumerate.h"
#include "solve/sat/solver.h"
#include "support/formulas.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>

enum { MOST_FILLINGS = 256, MOST_STATEMENTS = 3 };

#define ONE_OF(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static void add_statement(Text *text, Random *random) {
    static const char *const centres[] = {"any", "1", "1", "2", "mark", "mark"};
    static const char *const numbers[] = {"length",
                                          "length",
                                          "length",
                                          "count(mark)",
                                          "count(mark)",
                                          "count(1)",
                                          "sum(row where mark)",
                                          "sum(column - 2)",
                                          "length - value",
                                          "2 * length - sum"};
    static const char *const relations[] = {"=", "<=", "<=", "<=", ">=", "!="};
    static const char *const joined[] = {"1", "2", "value > 1", "mark or value = 2", "row > 9"};
    static const char *const conditions[] = {"", "", "", "if row > 1 then ", "none of mark or "};
    if (random_below(random, 4) == 0) {
        text_format(text, "connected %s\n", ONE_OF(random, joined));
        return;
    }
    text_format(text, "around %s by area: ", ONE_OF(random, centres));
    text_add(text, ONE_OF(random, conditions));
    const char *number = ONE_OF(random, numbers), *relation = ONE_OF(random, relations);
    text_format(text, "%s %s %d\n", number, relation, 1 + random_below(random, 6));
}

static const char *random_text(Scope *scope, Random *random, int symbols) {
    static const char *const wraps[] = {"", "", "", "wrap rows\n", "wrap rows, columns\n"};
    Text text = text_new(scope);
    text_format(&text, "symbols 1..%d\n%s", symbols, ONE_OF(random, wraps));
    text_format(&text, "let mark = (2 * row + column) mod %d = 0\n", 3 + random_below(random, 4));
    if (random_below(random, 3) == 0)
        text_format(&text,
                    "around mark by area: centre(value) = 1, length %s row\n"
                    "around 1 by area: %s 1 of mark\n",
                    random_below(random, 2) ? "=" : "<= 1 +",
                    random_below(random, 2) ? "exactly" : "at least");
    for (int left = random_below(random, MOST_STATEMENTS); left >= 0; left--)
        add_statement(&text, random);
    return text.bytes;
}

static Puzzle *random_puzzle(Scope *scope, Random *random, int symbols) {
    const int height = 3 + random_below(random, 2), width = 3 + random_below(random, 2);
    Puzzle *puzzle = puzzle_new(scope, height, width, (Position){0});
    const int *cells = shuffled_numbers(scope, random, height * width);
    for (int i = 0, fillings = symbols; i < height * width; i++) {
        if (fillings <= MOST_FILLINGS)
            fillings *= symbols;
        else
            puzzle->givens[cells[i]] =
                random_below(random, 2) ? random_below(random, symbols) : HOLE;
    }
    return puzzle;
}

static long long count_over_sites(Scope *scope, const Encoding *encoding) {
    return enumerate(scope,
                     &(Enumeration){.cnf = encoding->cnf, .projection = encoding->projection})
        .count;
}

/* Steps to the next filling of the open cells. False after the last. */
static bool advance(const Model *model, int *grid) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (site_given(model, cell) == UNDECIDED &&
            (grid[cell] = (grid[cell] + 1) % model->symbols.count) != 0)
            return true;
    return false;
}

/* With a selector for each rule, one solver must allow a filling just if it keeps the rules that
 * are selected, whichever were selected before. */
static bool heeds_selectors(Scope *scope, const Model *model, Random *random) {
    int *selectors = NEW_ARRAY(scope, int, model->constraints.count);
    for (int i = 0; i < model->constraints.count; i++)
        selectors[i] = model->constraints.items[i].rule->line % MOST_STATEMENTS;
    const Encoding *encoding = encode(
        scope, model, &(EncodeOptions){.selectors = selectors, .selector_count = MOST_STATEMENTS});
    Solver *solver = solver_new(scope, encoding->cnf);
    int *grid = model_givens(scope, model);
    for (int cell = 0; cell < model->cell_count; cell++)
        grid[cell] = grid[cell] == UNDECIDED ? 0 : grid[cell];
    do {
        if (random_below(random, 8))
            continue;
        const int selected = random_below(random, 1 << MOST_STATEMENTS);
        Ints assumed = {0};
        Model part = *model;
        part.constraints.items = NEW_ARRAY(scope, Constraint, model->constraints.count);
        part.constraints.count = 0;
        for (int i = 0; i < model->constraints.count; i++)
            if (selected >> selectors[i] & 1)
                part.constraints.items[part.constraints.count++] = model->constraints.items[i];
        for (int i = 0; i < MOST_STATEMENTS; i++)
            if (selected >> i & 1)
                PUSH(scope, assumed, selector_literal(encoding, i));
        for (int cell = 0; cell < model->cell_count; cell++)
            if (grid[cell] != HOLE)
                PUSH(scope, assumed, cell_literal(encoding, cell, grid[cell]));
        const SatResult result =
            solver_solve(solver, assumed.items, assumed.count, NO_DECISION_LIMIT);
        if (!EXPECT_INT(result == SAT_SATISFIABLE, is_solution(scope, &part, grid)))
            return false;
    } while (advance(model, grid));
    return true;
}

TEST(bounded_areas_and_cuts_keep_every_solution_and_no_other) {
    int solvable = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(100); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const int symbols = 2 + (random_below(&random, 4) == 0);
        const char *text = random_text(own, &random, symbols);
        const Model *model = ground(own, rules_parse(own, "test", span_of(text)), &(Settings){0},
                                    random_puzzle(own, &random, symbols));
        const long long count = brute_force_count(own, model);
        const Encoding *export = encode(own, model, &(EncodeOptions){.for_export = true});
        solvable += count > 0;
        if (!EXPECT_INT(count_over_sites(own, encode(own, model, &(EncodeOptions){0})), count) ||
            !EXPECT_INT(export->cnf->lazy.count, 0) ||
            !EXPECT_INT(count_assignments(own, export->cnf), count) ||
            !heeds_selectors(own, model, &random))
            printf("\nseed %llu:\n%s", (unsigned long long)seed, text);
        scope_close(own);
    }
    EXPECT(4 * solvable > (int)seed_count(100));
}

TEST(a_limit_on_the_areas_of_a_symbol_reaches_presolve_however_it_is_spelt) {
    static const char *const spellings[] = {"around 2 by area", "each area(2)",
                                            "each area(value > 1 by orthogonal)"};
    long long counts[COUNT_OF(spellings)];
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const Model *model = model_of(
            scope, format_string(scope, "symbols 1..2\n%s: count(row = 1) <= 1\n", spellings[i]),
            "size=3");
        const Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
        counts[i] = encoding->formula->component_bounds.count;
        EXPECT_INT(count_over_sites(scope, encoding), brute_force_count(scope, model));
        EXPECT(counts[i] > 0 && counts[i] == counts[0]);
    }
}

/* Two seeds, whose sizes leave few other cells. With "at least", they may share an area. */
TEST(the_total_of_seeded_areas_keeps_every_solution_and_no_other) {
    int solvable = 0;
    for (int trial = 0; trial < 24; trial++) {
        const char *text = format_string(
            scope,
            "symbols 1..2\nlet seed = row = column and row != 2\n"
            "around seed by area: centre(value) = 1, length = (if row = 1 then %d else %d)\n"
            "around 1 by area: %s 1 of seed\n",
            3 + trial % 4, trial % 3 ? trial % 3 : 3 + trial % 4,
            trial < 12 ? "exactly" : "at least");
        const Model *model = model_of(scope, text, "size=3");
        const long long count = brute_force_count(scope, model);
        solvable += count > 0;
        EXPECT_INT(count_over_sites(scope, encode(scope, model, &(EncodeOptions){0})), count);
    }
    EXPECT(solvable >= 6);
}
