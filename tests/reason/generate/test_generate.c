#include "model/checker.h"
#include "reason/deduce/grade.h"
#include "reason/generate/draft.h"
#include "reason/generate/generate.h"
#include "support/models.h"
#include "support/test.h"

typedef struct {
    const Rules *rules;
    Settings settings;
    uint64_t seed;
    Answer *answer;
} Order;

static Order order_of(Scope *scope, const char *rules, const char *settings, uint64_t seed) {
    return (Order){rules_parse(scope, "test", span_of(rules)), settings_of(scope, settings), seed,
                   NEW(scope, Answer)};
}

static void fill_order(Scope *scope, void *data) {
    Order *order = data;
    const PuzzleSpec spec = spec_new(scope, order->rules, &order->settings, (Wishes){0});
    *order->answer = generate_puzzle(scope, &spec, order->seed);
}

static int flood(const Puzzle *puzzle, bool *seen, int row, int column, int region) {
    const int cell = row * puzzle->width + column;
    if (row < 0 || row >= puzzle->height || column < 0 || column >= puzzle->width || seen[cell] ||
        puzzle->regions[cell] != region)
        return 0;
    seen[cell] = true;
    return 1 + flood(puzzle, seen, row - 1, column, region) +
           flood(puzzle, seen, row + 1, column, region) +
           flood(puzzle, seen, row, column - 1, region) +
           flood(puzzle, seen, row, column + 1, region);
}

/* Ascending. There is one for each region if they are all connected. */
static Ints sizes_of_pieces(Scope *scope, const Puzzle *puzzle) {
    bool *seen = NEW_ARRAY(scope, bool, puzzle_cell_count(puzzle));
    Ints sizes = {0};
    for (int cell = 0; puzzle->regions && cell < puzzle_cell_count(puzzle); cell++)
        if (!seen[cell])
            PUSH(scope, sizes,
                 flood(puzzle, seen, cell / puzzle->width, cell % puzzle->width,
                       puzzle->regions[cell]));
    if (sizes.count > 0)
        sort_ints(sizes.items, sizes.count);
    return sizes;
}

static int givens_of(const Model *model) {
    int count = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        count += model->puzzle->givens[cell] != UNDECIDED;
    return count;
}

static bool needs_every_given(Scope *scope, const Order *order) {
    const Puzzle *puzzle = order->answer->model->puzzle;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (puzzle->givens[cell] == UNDECIDED)
            continue;
        Puzzle *without = puzzle_copy(scope, puzzle);
        without->givens[cell] = UNDECIDED;
        if (brute_force_count(scope, ground(scope, order->rules, &order->settings, without)) < 2)
            return false;
    }
    return true;
}

static bool is_sound(Scope *scope, const Order *order) {
    const Model *model = order->answer->model;
    return EXPECT_INT(brute_force_count(scope, model), 1) &&
           EXPECT(needs_every_given(scope, order)) &&
           EXPECT_INT(sizes_of_pieces(scope, model->puzzle).count, model->puzzle->region_count);
}

static bool is_rightly_refused(Scope *scope, const Order *order, const Failure *failure) {
    return EXPECT_INT(failure->status, STATUS_BAD_INPUT) &&
           EXPECT_CONTAINS(failure->message, "cannot generate") &&
           (order->rules->uses_regions ||
            EXPECT_INT(
                brute_force_count(scope, ground(scope, order->rules, &order->settings, NULL)), 0));
}

TEST(random_rules_give_unique_minimal_puzzles_or_have_none) {
    int made[2] = {0, 0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        const char *size =
            format_string(own, "height=%d width=%d", random.model->height, random.model->width);
        Order order = order_of(own, random.rules, size, seed);
        const Failure *failure = failure_of(own, fill_order, &order);
        if (!(failure->status ? is_rightly_refused(own, &order, failure) : is_sound(own, &order)))
            print_random_model(&random, seed);
        made[order.rules->uses_regions] += failure->status == STATUS_OK;
        scope_close(own);
    }
    EXPECT(made[false] > 100 && made[true] > 20);
}

TEST(regions_are_found_however_the_rules_count_them) {
    static const struct {
        const char *rules, *settings;
        int regions; /* 0 for any number */
    } cases[] = {
        {"use jigsaw", "size=4", 4},
        {"symbols 1..4\neach row, column, region: all different", "size=4", 4},
        {"use norinori", "height=4 width=5", 0},
        {"use kings\neach region: at most 1 of tree", "size=5", 5},
        {"use kings\neach region: exactly 2 of tree", "size=6", 3},
        {"use unruly\neach region: exactly 2 of each", "size=4", 4},
        {"symbols 0..2\neach region: exactly 1 of 1, exactly 1 of 2", "size=3", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Order order = order_of(scope, cases[i].rules, cases[i].settings, (uint64_t)i);
        fill_order(scope, &order);
        is_sound(scope, &order);
        if (cases[i].regions)
            EXPECT_INT(order.answer->model->puzzle->region_count, cases[i].regions);
    }
}

TEST(trees_need_no_givens_and_have_no_tiny_or_huge_region) {
    static const char *const sizes[] = {"size=4", "size=5",     "size=7",
                                        "size=9", "size=9 k=2", "size=10 k=2"};
    for (uint64_t seed = 0; seed < 24; seed++) {
        Order order = order_of(scope, "use trees", sizes[seed % COUNT_OF(sizes)], seed);
        fill_order(scope, &order);
        const Model *model = order.answer->model;
        const Ints pieces = sizes_of_pieces(scope, model->puzzle);
        EXPECT_INT(givens_of(model), 0);
        EXPECT(pieces.count == model->height && pieces.items[0] > 1 &&
               2 * pieces.items[pieces.count - 1] < model->cell_count);
    }
}

/* Of LinkedIn's 40 on this grid, 3 have a region of one cell and 11 one of at most two. */
TEST(queens_seldom_have_a_tiny_region) {
    const Order order = order_of(scope, "use queens", "size=8", 0);
    const PuzzleSpec spec = spec_new(scope, order.rules, &order.settings, (Wishes){0});
    int tiny = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        const Puzzle *puzzle = generate_puzzle(scope, &spec, seed).model->puzzle;
        tiny += sizes_of_pieces(scope, puzzle).items[0] <= 2;
    }
    EXPECT(tiny <= 7);
}

TEST(a_candidate_is_kept_only_if_it_has_the_grade) {
    const Order order = order_of(scope, "use trees", "size=7", 0);
    for (int grade = GRADE_EASY; grade <= GRADE_HARD; grade++) {
        const PuzzleSpec spec =
            spec_new(scope, order.rules, &order.settings, (Wishes){.difficulty = grade});
        Answer answer = {0};
        for (uint64_t seed = 0; !answer.model && seed < 200; seed++)
            answer = generate_puzzle(scope, &spec, seed);
        if (EXPECT(answer.model != NULL))
            EXPECT_INT(grade_puzzle(scope, answer.model, answer.grid), grade);
    }
}

static bool can_differ(Scope *scope, const Model *model, const int *solution, int cell) {
    Model other = *model;
    Puzzle *puzzle = puzzle_copy(scope, model->puzzle);
    other.puzzle = puzzle;
    puzzle->givens[cell] = solution[cell];
    return brute_force_count(scope, &other) < brute_force_count(scope, model);
}

TEST(the_oracle_of_generate_agrees_with_brute_force) {
    const Model *model = model_of(scope, "use latin", "size=4");
    for (uint64_t seed = 0; seed < 10; seed++) {
        Random random = {seed};
        const Givens givens = {NEW_ARRAY(scope, int, 16), NEW_ARRAY(scope, bool, 16)};
        oracle_pick_solution(oracle_new(scope, model, NO_DECISION_LIMIT), &random,
                             (Bias){UNDECIDED, 0}, givens.solution);
        EXPECT(is_solution(scope, model, givens.solution));
        Model *clued = model_of(scope, "use latin", "size=4");
        for (int i = 0; i < 7; i++) {
            const int cell = random_below(&random, 16);
            givens.given[cell] = true;
            clued->puzzle->givens[cell] = givens.solution[cell];
        }
        Ints doubtful = {NEW_ARRAY(scope, int, 16), 0, 16};
        EXPECT(
            oracle_find_doubtful(oracle_new(scope, model, NO_DECISION_LIMIT), givens, &doubtful));
        int listed = 0;
        for (int cell = 0; cell < 16; cell++)
            if (can_differ(scope, clued, givens.solution, cell))
                EXPECT_INT(doubtful.items[listed++], cell);
        EXPECT_INT(doubtful.count, listed);
    }
}
