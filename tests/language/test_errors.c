#include "support/models.h"
#include "support/test.h"

#include <string.h>

static void ground_on_four(Scope *scope, void *text) {
    model_of(scope, text, "size=4");
}

static void expect_errors(Scope *scope, const char *start, const char *const (*cases)[2],
                          int count) {
    for (int i = 0; i < count; i++) {
        const Failure *failure =
            failure_of(scope, ground_on_four, format_string(scope, "%s\n%s", start, cases[i][0]));
        EXPECT_INT(failure->status, STATUS_BAD_INPUT);
        EXPECT_CONTAINS(failure->message, cases[i][1]);
    }
}

TEST(a_slip_in_a_test_names_the_nearest_word) {
    static const char *const cases[][2] = {
        {"each row: summ = 3", "2:11: unknown parameter `summ`; did you mean `sum`?"},
        {"each row: cuont(1) = 3", "unknown function `cuont`; did you mean `count`?"},
        {"each row: increasnig", "did you mean `increasing`?"},
        {"each row: exacly (1) of 1", "did you mean `exactly`?"},
        {"each row: run(1) = 3", "did you mean `runs`?"},
        {"clue cage on cells\neach caeg: sum = cage", "did you mean `cage`?"},
        {"let odd = value mod 2 = 1\neach row: none of od", "did you mean `odd`?"},
        {"let unused = valeu = 1", "2:14: unknown parameter `valeu`; did you mean `value`?"},
        {"around 1 by rok: none of 1", "did you mean `rook`?"},
        {"clue a on cels", "did you mean `cell"},
        {"conected 1", "did you mean `connected`?"},
        {"each row: none of value > 2", "needs parentheses"},
        {"each row: 1 < first < last", "join two of them with `and`"},
        {"each row: none", "the rest of it is missing"},
        {"each row: first == last", "unexpected `=`"},
        {"each row: (sum = 3\neach column: sum = 3", "goes on from line 2"},
        {"around 1 by king until 2: none of 1", "can only follow a move along lines"},
        {"around 1 by before: none of 1", "can only follow `in`"},
        {"for a = 1..2: distinct rows", "unexpected `distinct`"},
    };
    expect_errors(scope, "use latin", cases, COUNT_OF(cases));
}

TEST(numbers_and_conditions_do_not_mix) {
    static const char *const cases[][2] = {
        {"each row: sum", "2:11: `sum` is a number, but a condition is needed"},
        {"each row: none of value", "`value` is a number"},
        {"each row: none of (1 + 1)", "this is a number"},
        {"each cell: value = tree", "2:20: `tree` is a condition, but a number is needed"},
        {"each row: sum(tree) = 1", "`tree` is a condition"},
        {"let two = 1 + 1\neach row: two", "3:11: `two` is a number"},
        {"each row: (if sum = 1 then 2) = 2", "needs an `else`"},
        {"each row: if sum = 1 then 2 else sum = 3", "this is a number"},
        {"minimize (sum = 1)", "this is a condition"},
        {"each row: count(1) = 1", "referred to by name"},
        {"clue c on side\neach c: runs(tree) = c, sum = c", "a list is no number"},
        {"each row: runs(tree) = k", "only be compared with a clue"},
    };
    expect_errors(scope, "use kings", cases, COUNT_OF(cases));
}

TEST(a_word_needs_what_it_speaks_of) {
    static const char *const cases[][2] = {
        {"each row: value = 1", "2:11: `value` needs a current cell"},
        {"each row, cell: row = 1", "`row` needs a current cell"},
        {"each row: none of 1 in king", "`king` needs a current cell"},
        {"let odd = value mod 2 = 1\neach row: odd", "(in the rule at"},
        {"each cell: position = 1", "drawn from a group"},
        {"each cell: none of 1 in before", "drawn from a group"},
        {"each cell: centre(value) = 1", "one level further out"},
        {"each row: none of (value = centre(value))", "one level further out"},
        {"around (sum = 1) by king: none of 1", "not known yet"},
        {"clue cage on cells\neach row: sum = cage", "only under `each cage`"},
        {"each run(length): none of 1", "only parameters and the size"},
        {"param p = value", "only parameters and the size"},
        {"each cell: lines = 2", "needs `lines between cells`"},
        {"loop", "needs `lines between cells`"},
        {"connected lines", "needs `lines between cells`"},
        {"lines around cells\naround 1 by linked: none of 1", "needs `lines between cells`"},
        {"each cell: region = region at up", "needs a puzzle with regions"},
    };
    expect_errors(scope, "use latin", cases, COUNT_OF(cases));
}

TEST(a_word_that_needs_symbols_is_refused_without_them) {
    static const char *const cases[][2] = {
        {"around any by area: length = 2", "`area` needs symbols"},
        {"each cell: count(line(up) in area) = 0", "`area` needs symbols"},
        {"match line(up) with line(down) by area", "`area` needs symbols"},
        {"distinct rows", "needs symbols"},
        {"each cell: value = 0", "`value` needs symbols"},
        {"around any by king: none of same", "`same` needs symbols"},
        {"each row: all different", "needs symbols"},
        {"each row: exactly 1 of each", "needs symbols"},
        {"each row: increasing", "`increasing` needs symbols"},
        {"each row: first = 1", "`first` needs symbols"},
        {"let unused = sum", "`sum` needs symbols"},
        {"each row: none of 0", "no symbols"},
    };
    expect_errors(scope, "lines between cells", cases, COUNT_OF(cases));
}

/* Each pair is a rule with a slip, and the nearest word, which is not valid there. */
TEST(only_a_word_that_is_valid_there_is_suggested) {
    static const char *const cases[][2] = {
        {"each row: count(eahc) = 1", "`each`"},
        {"around eahc by king: none of tree", "`each`"},
        {"each row: none of sme", "`same`"},
        {"each row: valeu = 1", "`value`"},
        {"each row: lenght", "`length`"},
        {"each cell: tre = 1", "`tree`"},
        {"each cell: linse = 1", "`lines`"},
        {"each cell: positon = 1", "`position`"},
        {"param p = lenght", "`length`"},
        {"param stars = 1\neach row: none of star", "`stars`"},
        {"let odd = value = 1\neach cell: od + 1 = 2", "`odd`"},
        {"clue cage on cells\neach row: sum = caeg", "`cage`"},
        {"around tree by linkd: none of tree", "`linked`"},
        {"around tree by befor: none of tree", "`before`"},
        {"each row: 1 + exacly(1) = 2", "`exactly`"},
        {"each row: sum = run(tree)", "`runs`"},
        {"clue trie on cell\ncall trei \"a\", \"b\"", "`trie`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Failure *failure =
            failure_of(scope, ground_on_four, format_string(scope, "use kings\n%s", cases[i][0]));
        EXPECT_CONTAINS(failure->message, "unknown");
        if (strstr(failure->message, cases[i][1]))
            EXPECT_STRING(failure->message, "no such suggestion");
    }
    static const char *const valid[][2] = {
        {"each row: none of anny", "did you mean `any`?"},
        {"around anny by king: none of tree", "did you mean `any`?"},
        {"around tree by king: none of sme", "did you mean `same`?"},
        {"each row: count(positon = 1) = 1", "did you mean `position`?"},
        {"each row: count(count(tree in befor) = 1) = 1", "did you mean `before`?"},
        {"clue cage on cells\neach cage: sum = caeg", "did you mean `cage`?"},
        {"each cell: wall(lfet)", "did you mean `left`?"},
    };
    expect_errors(scope, "use kings", valid, COUNT_OF(valid));
}

TEST(declarations_do_not_clash) {
    static const char *const cases[][2] = {
        {"clue a on cell\nlayer a 0..1", "`a` is already taken by `clue"},
        {"param p = 1\nlet p = 1", "`p` is already taken by `param p"},
        {"clue a, a on cell", "already taken"},
        {"let a = 1\nfor a = 1..2: each row: sum = a", "already taken"},
        {"for a = 1..2, a = 1..2: each row: sum = a", "has `a` twice"},
        {"clue row on side", "is a group"},
        {"clue givens on cell", "has a meaning of its own"},
        {"let a = b + 1\nlet b = a", "depends on itself"},
        {"minimize sum\nmaximize sum", "already settled by `minimize sum`"},
        {"lines between cells\nlines around cells", "already settled"},
        {"call empty \"a\", \"b\"\ncall empty \"c\", \"d\"", "already settled"},
        {"call tre \"a\", \"b\"", "did you mean `tree`?"},
    };
    expect_errors(scope, "use kings", cases, COUNT_OF(cases));
}

TEST(arithmetic_that_has_no_answer_is_refused) {
    static const char *const cases[][2] = {
        {"each row: sum / 2 = 5", "did you mean `div`?"},
        {"each row: length / 3 = 1", "4 is not divisible by 3"},
        {"each row: 8 div first = 2", "known before solving"},
        {"each row: sum mod (length - 4) = 0", "by a positive number, not by 0"},
        {"each row: sum = 1 or at most -1 of 1", "cannot be negative"},
        {"each grid: product(1000 * value) mod 7 = 1", "overflows"},
        {"maximize product(1000 * value)", "overflows"},
        {"around any by ray(value, 0): none of 1", "known before solving"},
        {"for a = 0..1: each row: none of a", "unknown symbol 0"},
        {"wrap rows\neach run(5): all different", "longer than a side that wraps"},
    };
    expect_errors(scope, "use latin", cases, COUNT_OF(cases));
}

static char *chain_of_lets(Scope *scope, int count, const char *step) {
    Text text = text_new(scope);
    text_add(&text, "use latin\nlet e0 = value\n");
    for (int i = 1; i <= count; i++)
        text_format(&text, "let e%d = e%d + %s%d\n", i, i - 1, step, i - 1);
    text_format(&text, "each cell: e%d > 0", count);
    return text.bytes;
}

TEST(what_would_expand_too_far_is_refused_at_once) {
    static const char *const cases[][2] = {
        {"for a = 1..1000000000000: each row: sum > a", "too large"},
        {"for a = 1..1000000000000, b = 1..0: each row: sum > a", "too large"},
        {"for a = 1..1000000: each window(2, 2): sum(value * a) > 0", "too large"},
    };
    expect_errors(scope, "use latin", cases, COUNT_OF(cases));
    EXPECT_CONTAINS(failure_of(scope, ground_on_four, chain_of_lets(scope, 60, "e"))->message,
                    "too large");
    EXPECT_CONTAINS(failure_of(scope, ground_on_four, chain_of_lets(scope, 900, ""))->message,
                    "levels deep");
    EXPECT_STRING(failure_of(scope, ground_on_four, chain_of_lets(scope, 100, ""))->message, "");
}

TEST(no_nesting_overflows_the_stack) {
    static const char *const parts[] = {"not ",
                                        "if 1 = 1 then ",
                                        "count(",
                                        "centre(",
                                        "sum(1 where ",
                                        "none of (",
                                        "none of 1 in up until (",
                                        "none of 1 in step((",
                                        "1 = 1 or "};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Text text = text_new(scope);
        text_add(&text, "use latin\neach cell: ");
        while (text.length < 100000)
            text_add(&text, parts[i]);
        EXPECT_CONTAINS(failure_of(scope, ground_on_four, text.bytes)->message, "64 levels deep");
    }
}

TEST(a_let_with_operands_is_checked) {
    static const char *const cases[][2] = {
        {"let f(a) = a + 1\neach row: f(1, 2) = 2", "3:11: `f` takes 1 operand, not 2"},
        {"let f(a) = a + 1\neach row: f = 2", "`f` takes 1 operand, not 0"},
        {"let f(a) = f(a)\neach row: f(1) = 2", "`f` depends on itself"},
        {"let f(a, a) = 1", "each with a name of its own"},
        {"let unused(a) = a + valeu", "did you mean `value`?"},
        {"let twice(a) = 2 * a\neach row: twcie(1) = 2", "did you mean `twice`?"},
        {"let f(m) = count(1 in m until 2)\neach cell: f(king) = 1",
         "can only follow a move along"},
        {"let f(d) = value at d\neach cell: f(3) = 1", "but a side is needed"},
    };
    expect_errors(scope, "use latin", cases, COUNT_OF(cases));
}
