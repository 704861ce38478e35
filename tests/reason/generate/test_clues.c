#include "reason/generate/generate.h"
#include "solve/solve.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Rules *rules;
    Settings settings;
    Wishes wishes;
    uint64_t seed;
    Answer answer;
} Order;

static void fill_order(Scope *scope, void *data) {
    Order *order = data;
    const PuzzleSpec spec = spec_new(scope, order->rules, &order->settings, order->wishes);
    for (uint64_t tries = 0; !order->answer.model && tries < 50; tries++)
        order->answer = generate_puzzle(scope, &spec, order->seed + tries);
}

static Order made(Scope *scope, const char *rules, const char *settings, Wishes wishes) {
    Order order = {rules_parse(scope, "test", span_of(rules)), settings_of(scope, settings), wishes,
                   .seed = 1};
    fill_order(scope, &order);
    return order;
}

static bool keep_listing(void *data, const int *grid) {
    (void)data, (void)grid;
    return true;
}

/* Up to 2, by a fresh formula without selectors or assumptions. */
static int count_solutions(Scope *outer, const Order *order, const Puzzle *puzzle) {
    Scope *scope = scope_open(outer);
    const Model *model = ground(scope, order->rules, &order->settings, puzzle);
    const int count = (int)solve_all(scope, model, (Methods){0}, 2, keep_listing, NULL);
    scope_close(scope);
    return count;
}

/* Under a symmetry, only the first. */
static bool is_unique_and_minimal(Scope *scope, const Order *order) {
    const Model *model = order->answer.model;
    const ClueRole *roles = find_roles(scope, &(const Rules *){order->rules});
    bool is_sound = EXPECT_INT(count_solutions(scope, order, model->puzzle), 1);
    if (order->wishes.symmetry)
        return is_sound;
    for (int i = 0; i < model->puzzle->clues.count; i++) {
        Puzzle fewer = *model->puzzle;
        fewer.clues.items = COPY_ARRAY(scope, fewer.clues.items, fewer.clues.count);
        if (roles[fewer.clues.items[i].kind].is_fixture)
            continue;
        fewer.clues.items[i] = fewer.clues.items[--fewer.clues.count];
        is_sound &= EXPECT_INT(count_solutions(scope, order, &fewer), 2);
    }
    for (int site = 0; site < model->site_count; site++) {
        if (site_given(model, site) < 0)
            continue;
        int *givens = model_givens(scope, model);
        givens[site] = UNDECIDED;
        const Puzzle *fewer = model_with_givens(scope, model, givens)->puzzle;
        is_sound &= EXPECT_INT(count_solutions(scope, order, fewer), 2);
    }
    return is_sound;
}

static int count_givens(const Model *model) {
    int count = 0;
    for (int site = 0; site < model->site_count; site++)
        count += site_given(model, site) >= 0;
    return count;
}

TEST(generated_clue_puzzles_are_unique_and_have_no_needless_clue) {
    static const struct {
        const char *rules;
        bool may_have_givens;
    } cases[] = {
        {"use slitherlink", false},
        {"use masyu", false},
        {"use nonogram", false},
        {"use minesweeper", false},
        {"use kakurasu", false},
        {"use akari", false},
        {"use heyawake", false},
        {"use tents", false},
        {"use nurikabe", false},
        {"use killer", false},
        {"use kenken", false},
        {"use tango", true},
        {"use skyscrapers", true},
        {"use futoshiki", true},
        {"use kakuro", true},
        {"use variant-sudoku", true},
        {"use latin\nclue dot on corner\neach dot: dot = sum(value * value)", true},
        {"symbols 0..1\nclue cap on corner\neach cap: at most cap of 1", true},
        {"use slitherlink\nwrap rows", true},
        {"use slant", false},
        {"use hashi", false},
        {"use yajilin", false},
        {"use shikaku", false},
        {"use tapa", false},
        {"use castle-wall", false},
        {"use kurochute", false},
        {"use japanese-sums\nparam n = 3", true},
        {"pieces\nclue walled on cell\neach walled: borders = walled", true},
        {"symbols 0..1\nlayer shade 0..2\nclue both on corner\neach both: sum(3 * value + shade) = "
         "both",
         true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Order order = made(scope, cases[i].rules, "size=6", (Wishes){0});
        const Model *model = order.answer.model;
        if (!is_unique_and_minimal(scope, &order) || !EXPECT(model->puzzle->clues.count > 0) ||
            !EXPECT(cases[i].may_have_givens || count_givens(model) == 0))
            printf("\n%s\n", cases[i].rules);
    }
}

TEST(random_rules_with_clues_generate_minimal_puzzles_or_say_why_not) {
    const int features = WITH_EVERYTHING & ~(WITH_HOLES | WITH_GIVENS | WITH_OBJECTIVE);
    uint64_t served = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(100); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, features);
        const char *size =
            format_string(own, "height=%d width=%d", random.model->height, random.model->width);
        Order order = {random.rules, settings_of(own, size), .seed = seed};
        order.wishes.symmetry = seed % 4 < 3 ? (Symmetry)(seed % 4) : SYMMETRY_NONE;
        const Failure *failure = failure_of(own, fill_order, &order);
        if (!(failure->status ? EXPECT_CONTAINS(failure->message, "cannot generate")
                              : is_unique_and_minimal(own, &order)))
            print_random_rules(own, &random);
        served += failure->status == STATUS_OK;
        scope_close(own);
    }
    EXPECT(2 * served > seed_count(100));
}

TEST(a_generated_loop_fills_the_board) {
    const Answer answer = made(scope, "use slitherlink", "size=10", (Wishes){0}).answer;
    int length = 0;
    for (int edge = answer.model->cell_count; edge < answer.model->site_count; edge++)
        length += answer.grid[edge];
    EXPECT(length > 11 * 11 * 3 / 4);
}

static bool is_connected(Ints cells, int width) {
    unsigned reached = 1;
    for (int i = 0; i < cells.count * cells.count * cells.count; i++) {
        const int from = i % cells.count, to = i / cells.count % cells.count;
        const int a = cells.items[from], b = cells.items[to];
        if (reached >> from & 1 && abs(a / width - b / width) + abs(a % width - b % width) == 1)
            reached |= 1U << to;
    }
    return reached + 1 == 1U << cells.count;
}

TEST(all_generated_cages_tile_the_grid) {
    const Order order = made(scope, "use kenken", "size=7", (Wishes){.keeping = KEEP_ALL_CLUES});
    int covered[49] = {0};
    FOR_EACH (const Clue, cage, order.answer.model->puzzle->clues) {
        const char *name = order.rules->clue_kinds.items[cage->kind].name;
        const bool is_for_pairs = strcmp(name, "minus") == 0 || strcmp(name, "divide") == 0;
        EXPECT(is_for_pairs ? cage->cells.count == 2 : cage->cells.count <= 5);
        EXPECT(is_connected(cage->cells, 7));
        FOR_EACH (const int, cell, cage->cells)
            covered[*cell]++;
    }
    for (int cell = 0; cell < 49; cell++)
        EXPECT_INT(covered[cell], 1);
}

/* The board with a margin for the clues on its sides, marked wherever something is shown. */
static bool *pattern_of(Scope *scope, const Model *model) {
    const int side = model->width + 2;
    bool *marks = NEW_ARRAY(scope, bool, side *side);
    for (int cell = 0; cell < model->cell_count; cell++)
        marks[(cell / model->width + 1) * side + cell % model->width + 1] =
            model->puzzle->givens[cell] != UNDECIDED;
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        if (model->clue_kinds.items[clue->kind].placement == ON_GRID)
            continue;
        const int line = clue->place + 1;
        const int outside[] = {line, (side - 1) * side + line, line * side, line * side + side - 1};
        marks[model->clue_kinds.items[clue->kind].placement == ON_SIDE
                  ? outside[clue->side]
                  : (clue->place / model->width + 1) * side + clue->place % model->width + 1] =
            true;
    }
    return marks;
}

TEST(generated_patterns_have_the_symmetry_and_the_number) {
    static const struct {
        const char *rules;
        int side, number;
    } cases[] = {{"use sudoku", 9, 31},      {"use sudoku", 9, 32},     {"use slitherlink", 7, 30},
                 {"use skyscrapers", 5, 12}, {"use minesweeper", 7, 0}, {"use trees", 6, 4}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const int number = cases[i / 2].number, side = cases[i / 2].side + 2;
        const Wishes wishes = {0, i % 2 ? SYMMETRY_MIRROR : SYMMETRY_ROTATION,
                               number ? KEEP_NUMBER : KEEP_FEWEST, number};
        const Order order =
            made(scope, cases[i / 2].rules, format_string(scope, "size=%d", side - 2), wishes);
        const bool *marks = pattern_of(scope, order.answer.model);
        int shown = 0;
        for (int at = 0; at < side * side; at++) {
            const int row = i % 2 ? at / side : side - 1 - at / side;
            EXPECT(marks[at] == marks[row * side + side - 1 - at % side]);
            shown += marks[at];
        }
        EXPECT(number == 0 || shown == number);
    }
}

TEST(a_clue_that_guards_a_test_of_each_cell_is_read_off_and_thinned) {
    static const char *const tests[] = {"if number then lines = number",
                                        "not number or count(line(up)) + lines = number"};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        const char *rules = format_string(
            scope, "lines around cells\nclue number on cell\nloop\neach cell: %s", tests[i]);
        const Order order = made(scope, rules, "size=4", (Wishes){0});
        const Puzzle *puzzle = order.answer.model->puzzle;
        EXPECT_INT(count_solutions(scope, &order, puzzle), 1);
        EXPECT(puzzle->clues.count > 0 && puzzle->clues.count < 16);
    }
}
