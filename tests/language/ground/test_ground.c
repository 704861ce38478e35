#include "language/ground/ground.h"

#include "support/models.h"
#include "support/test.h"

/* Each group's cells as letters, from a for the first cell. */
static const char *groups_of(Scope *scope, const char *statement, const char *size) {
    const Model *model =
        model_of(scope, format_string(scope, "symbols 0..1\n%s: none of 1", statement), size);
    Text text = text_new(scope);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        text_add(&text, text.length ? " " : "");
        for (int i = 0; i < constraint->group->size; i++)
            text_add_char(&text, (char)('a' + constraint->group->cells[i]));
    }
    return text.bytes;
}

TEST(groups_are_the_cells_that_the_manual_says) {
    const char *wide = "height=2 width=3";
    EXPECT_STRING(groups_of(scope, "each row, column, grid", wide), "abc def ad be cf abcdef");
    EXPECT_STRING(groups_of(scope, "each diagonal", wide), "d a ae bd bf ce c f");
    EXPECT_STRING(groups_of(scope, "each main_diagonal", "size=3"), "aei ceg");
    EXPECT_STRING(groups_of(scope, "each run(2)", wide), "ab bc de ef ad be cf");
    EXPECT_STRING(groups_of(scope, "each run(3)", wide), "abc def");
    EXPECT_STRING(groups_of(scope, "each window(2, 2)", wide), "abde bcef");
    EXPECT_STRING(groups_of(scope, "each window(3, 1)", wide), "");
    EXPECT_STRING(groups_of(scope, "each box(1, 2)", "height=2 width=4"), "ab cd ef gh");
    EXPECT_STRING(groups_of(scope, "around any by orthogonal", wide), "bd ace bf ae bdf ce");
    EXPECT_STRING(groups_of(scope, "around 1 by king", "size=2"), "bcd acd abd abc");
    EXPECT_STRING(groups_of(scope, "around 1 by knight", "size=3"), "fh gi dh ci  ag bf ac bd");
}

TEST(groups_lack_their_holes_and_regions_may_lie_apart) {
    const Model *model = ground(scope, rules_load(scope, "trees"), &(Settings){0},
                                puzzle_of_regions(scope, "ab.bccaca"));
    EXPECT_INT(model->constraints.items[0].group->size, 2);
    EXPECT_STRING(group_name(scope, model, model->constraints.items[6].group), "region a");
    EXPECT_INT(model->constraints.items[6].group->size, 3);
    EXPECT_INT(model->constraints.count, 9 + 8);
    EXPECT_INT(model->regions_wanted, 3);
}

TEST(arithmetic_has_the_usual_precedence_and_any_order) {
    const Model *model =
        model_of(scope, "param a = 2 + 3 * (b - 1) / 2 - -isqrt(17)\nparam b = width\nsymbols 0..1",
                 "size=5");
    EXPECT_INT(settings_find(&model->parameters, "a")->value, 12);
}

TEST(a_puzzles_size_sets_a_parameter_that_stands_alone) {
    const Model *model = ground(scope, rules_load(scope, "board"), &(Settings){0},
                                puzzle_new(scope, 8, 8, (Position){0}));
    EXPECT_INT(settings_find(&model->parameters, "size")->value, 8);
    EXPECT_INT(model_of(scope, "use board", "width=4")->height, 4);
}

static void ground_case(Scope *scope, void *data) {
    const char *const *test = data;
    model_of(scope, test[0], test[1]);
}

TEST(what_cannot_be_grounded_says_why) {
    static const char *cases[][3] = {
        {"use board", "size=5", "5 is not divisible by 2"},
        {"use board", "sise=4", "no parameter `sise`; did you mean `size`?"},
        {"use board", "size=4 width=6",
         "the grid is 4 by 6, but `grid size by size` makes it 4 by 4"},
        {"use farming", "size=8", "makes it 7 by 7"},
        {"use latin", "", "needs a puzzle, or size=N"},
        {"use latin", "size=0", "a side must be from 1 to 256"},
        {"use latin", "size=4 width=5", "size=4, but the grid has 5 columns"},
        {"use trees", "size=6", "needs a puzzle with regions"},
        {"use sudoku", "height=5 width=4", "do not tile"},
        {"use latin\neach main_diagonal: all different", "height=2 width=3", "no main diagonals"},
        {"use latin\neach row: none of 7", "size=4", "unknown symbol 7; the symbols are 1..4"},
        {"use latin\neach run(0): none of 1", "size=4", "at least 1"},
        {"use latin\neach row: at most 1 - width of 1", "size=4", "cannot be negative"},
        {"use latin\nparam a = 1 / (width - 4)", "size=4", "division by zero"},
        {"use latin\nparam a = b\nparam b = a", "size=4", "depends on itself"},
        {"symbols 0..1\ngrid width by width", "", "depends on itself"},
        {"symbols 0..1\ngrid size by size", "", "the grid needs a size"},
        {"use window", "n=4000000000", "overflows"},
        {"use window", "q=0", "there must be 1 to 4096"},
        {"use latin\neach window(100, 100): all different", "size=256", "too large"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Failure *failure = failure_of(scope, ground_case, cases[i]);
        EXPECT_INT(failure->status, STATUS_BAD_INPUT);
        EXPECT_CONTAINS(failure->message, cases[i][2]);
    }
}
