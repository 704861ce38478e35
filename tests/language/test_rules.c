#include "language/rules.h"

#include "language/builtin.h"
#include "support/test.h"

static void parse(Scope *scope, void *text) {
    rules_parse(scope, "my.rules", span_of(text));
}

TEST(every_built_in_file_loads_and_says_what_it_is) {
    EXPECT_INT(builtin_count, 137);
    for (int i = 0; i < builtin_count; i++) {
        EXPECT(rules_load(scope, builtin_names[i])->constraints.count > 0);
        EXPECT(builtin_texts[i][0] == '#');
    }
}

TEST(an_error_has_a_place_a_caret_and_the_nearest_word) {
    EXPECT_STRING(failure_of(scope, parse, "symbols 0..1\neach row, colunm: none of 1")->message,
                  "my.rules:2:11: unknown group `colunm`; did you mean `column`?\n"
                  "    each row, colunm: none of 1\n"
                  "              ^");
}

TEST(nothing_misspelt_or_undefined_gets_through) {
    static char *const cases[][2] = {
        {"", "my.rules: the file has no rules"},
        {"each row: all different", "no symbols are declared"},
        {"simbols 0..1", "1:1: unexpected `simbols`; did you mean `symbols`?"},
        {"use sudokuu", "1:5: `sudokuu.rules` is neither a file beside this one nor built in; did "
                        "you mean `sudoku`?"},
        {"use trees\neach row: none of tre", "2:19: unknown symbol `tre`; did you mean `tree`?"},
        {"use trees\neach row: none of 1", "referred to by name"},
        {"use latin\neach row: none of eahc", "did you mean `each`?"},
        {"use board\neach row: exactly sise of black",
         "unknown parameter `sise`; did you mean `size`?"},
        {"use latin\neach row: exacly 1 of 1", "did you mean `exactly`?"},
        {"use latin\neach row: at mots 1 of 1", "did you mean `most`?"},
        {"use latin\neach row: all diferent", "expected `different`"},
        {"use latin\neach row: exactly of 1", "expected a number or a parameter"},
        {"use latin\neach row: none of same", "only has a meaning in an `around`"},
        {"use latin\neach row: none of 1 or so on",
         "unexpected `on`; expected the end of the line"},
        {"use latin\neach row none of 1", "expected `:`"},
        {"use latin\neach row:", "unexpected end of line"},
        {"use latin\naround 1 by nkight: none of 1", "did you mean `knight`?"},
        {"use latin\ndistinct row", "did you mean `rows`?"},
        {"use latin\nsymbols 1..3", "already settled by `symbols 1..width` at latin.rules:3"},
        {"use latin\nparam a = 1\nparam a = 2", "already settled"},
        {"use latin\nparam width = 3", "has a meaning of its own"},
        {"use latin\nparam a = sqrt(4)", "did you mean `isqrt`?"},
        {"use latin\nparam a = 99999999999999999999", "too large"},
        {"symbols a \"x\", b \"x\"", "two symbols are both `x`"},
        {"symbols a \"x\", a \"y\"", "two symbols are both `a`"},
        {"symbols a \"xy\"", "one visible character"},
        {"symbols a \".\"", "stands for a hole"},
        {"symbols a \"x", "no closing quote"},
        {"symbols a, b", "character in double quotes"},
        {"symbols 0..1\x1b", "unexpected byte 0x1b"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Failure *failure = failure_of(scope, parse, cases[i][0]);
        EXPECT_INT(failure->status, STATUS_BAD_INPUT);
        EXPECT_CONTAINS(failure->message, cases[i][1]);
    }
}

TEST(deep_nesting_and_long_chains_are_refused) {
    const char *parts[] = {"(", "-", "1+", "isqrt("};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Text text = text_new(scope);
        text_add(&text, "param a = ");
        for (int depth = 0; depth < 100000; depth++)
            text_add(&text, parts[i]);
        EXPECT_CONTAINS(failure_of(scope, parse, text.bytes)->message, "more than 64 levels deep");
    }
}

TEST(untidy_text_reads_like_tidy_text) {
    const Rules *rules = rules_parse(
        scope, "my.rules",
        span_of("\xef\xbb\xbf  # a comment\r\n\r\n\tsymbols off \"#\" , on \"🌲\" # why\r"
                "each\xc2\xa0row:exactly 1 of on"));
    EXPECT_STRING(rules->symbols->text, "symbols off \"#\" , on \"🌲\"");
    EXPECT_INT(rules->constraints.items[0]->position.line, 4);
}

TEST(a_file_is_used_once_and_its_parameters_can_be_overridden) {
    const Rules *rules =
        rules_parse(scope, "my.rules", span_of("param h = 2\nuse sudoku-x\nuse sudoku"));
    EXPECT_INT(rules->constraints.count, 2);
    EXPECT_STRING(rules->parameters.items[0]->text, "param h = 2");
}
