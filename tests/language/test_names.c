#include "formula/operators/operators.h"
#include "support/models.h"
#include "support/test.h"

/* Every word that the first release did not reserve. */
static const char *const words[] = {
    "clue",          "on",          "cell",       "corner",   "region",
    "side",          "cells",       "as",         "let",      "lines",
    "between",       "around",      "wrap",       "rows",     "columns",
    "minimize",      "maximize",    "minimise",   "maximise", "call",
    "for",           "connected",   "loop",       "match",    "with",
    "cage",          "thermometer", "arrow",      "line",     "sign",
    "step",          "until",       "area",       "linked",   "before",
    "rook",          "bishop",      "queen",      "ray",      "up",
    "down",          "left",        "right",      "if",       "then",
    "else",          "or",          "and",        "not",      "in",
    "all",           "different",   "increasing", "runs",     "none",
    "exactly",       "at",          "most",       "least",    "div",
    "mod",           "abs",         "centre",     "center",   "wall",
    "count",         "sum",         "product",    "min",      "max",
    "where",         "value",       "row",        "column",   "position",
    "length",        "first",       "last",       "size",     "king",
    "grid",          "use",         "param",      "symbols",  "givens",
    "title",         "pieces",      "piece",      "path",     "layer",
    "two",           "other",       "next",       "previous", "shape",
    "square",        "kinds",       "nth",        "distance", "borders",
    "along",         "sides",       "symmetric",  "about",    "acyclic",
    "largest_region"};

static const char *const only_for_symbols[] = {"of", "by", "isqrt", "width", "height"};
static const char *const only_for_parameters[] = {"same", "each", "any"};

/* Each constraint's amount and cells, with `word` in place of each `@`. */
static const char *meaning_of(Scope *scope, const char *pattern, const char *word) {
    Text text = text_new(scope);
    for (const char *next = pattern; *next; next++)
        text_add_span(&text, *next == '@' ? span_of(word) : (Span){next, 1});
    const Model *model = model_of(scope, text.bytes, "");
    text_clear(&text);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const bool counts = is_amount(constraint->test);
        const Amount amount = counts ? amount_of(constraint->test) : (Amount){0};
        if (!counts)
            text_add(&text, word);
        else
            text_format(&text, "%d %d %d %d on %d of %d\n", amount.when, amount.symbol,
                        amount.least, amount.most, constraint->group->size, model->symbols.count);
    }
    return text.bytes;
}

static void expect_same_meaning(Scope *scope, const char *pattern, const char *const *names,
                                int count) {
    const char *expected = meaning_of(scope, pattern, "plain");
    for (int i = 0; i < count; i++)
        EXPECT_STRING(meaning_of(scope, pattern, names[i]), expected);
}

TEST(any_word_can_be_a_symbol) {
    const char *pattern = "grid 2 by 3\nsymbols @ \"a\", spare \"b\"\n"
                          "each row: exactly 1 of @, none of @, at most width - height of @\n"
                          "around @ by king: at least 1 of @";
    expect_same_meaning(scope, pattern, words, COUNT_OF(words));
    expect_same_meaning(scope, pattern, only_for_symbols, COUNT_OF(only_for_symbols));
}

TEST(any_word_can_be_a_parameter) {
    const char *pattern =
        "param @ = 2\nparam twice = @ * 2..(@)\ngrid @ by @ + 1\nsymbols @..twice\n"
        "each run(@), window(@ - 1, (@ - 1) * @): exactly @ of 2, at most @ - 1 of 3\n"
        "each row: at least (@ - 1) of 2, exactly (@) of 2, exactly -@ + 3 of 4\n"
        "around 2 by king: at most isqrt(@ - -@) of same, exactly (@ - (@ - 1)) of each";
    expect_same_meaning(scope, pattern, words, COUNT_OF(words));
    expect_same_meaning(scope, pattern, only_for_parameters, COUNT_OF(only_for_parameters));
}

TEST(a_word_can_be_both) {
    expect_same_meaning(scope,
                        "param @ = 2\ngrid @ by @\nsymbols spare \"a\", @ \"b\"\n"
                        "around @ by king: exactly @ of @",
                        words, COUNT_OF(words));
}

TEST(a_name_like_a_keyword_works_in_the_wider_language_too) {
    const char *start = "symbols none \"-\", all \"*\"\nparam row = 2\n";
    const Model *model = model_of(
        scope,
        format_string(scope, "%seach grid: count(none) = row, all of (none or all)\nconnected all",
                      start),
        "size=2");
    EXPECT_INT(brute_force_count(scope, model), 4);
}

TEST(a_name_hides_a_word_only_as_a_term) {
    const Model *model = model_of(
        scope,
        "symbols row \"-\", increasing \"*\", up \"u\"\n"
        "each row: increasing\neach grid: count(increasing) = 2\naround up by up: all of up",
        "size=2");
    EXPECT_INT(brute_force_count(scope, model), 3);
}

TEST(a_name_hides_a_word_only_from_the_files_that_see_it) {
    const char *rules = "use tango\nparam length = 0\neach main_diagonal: exactly length of sun";
    const Model *model = model_of(scope, rules, "size=4");
    EXPECT_INT(amount_of(model->constraints.items[0].test).least, 2);
    EXPECT_INT(amount_of(model->constraints.items[model->constraints.count - 1].test).most, 0);
    Text flat = text_new(scope);
    const Statements statements = rules_statements(scope, rules_parse(scope, "my", span_of(rules)));
    FOR_EACH (const Statement *, statement, statements)
        text_format(&flat, "%s\n", (*statement)->text);
    const Model *again = ground(scope, rules_parse_export(scope, "my", text_span(&flat)),
                                &(Settings){0}, model->puzzle);
    EXPECT_INT(amount_of(again->constraints.items[0].test).least, 2);
    EXPECT_INT(amount_of(again->constraints.items[again->constraints.count - 1].test).most, 0);
}

TEST(a_statement_may_go_on_over_lines_and_keeps_its_comment) {
    const Model *model = model_of(scope,
                                  "symbols 0..1\neach row: sum = 1,  # one a row\n\n  # why\n"
                                  "  (first <\n last)\neach grid: sum > 0",
                                  "size=2");
    const Rule *rule = model->constraints.items[0].rule;
    EXPECT_STRING(rule->text, "each row: sum = 1, (first < last)");
    EXPECT_STRING(rule->comment, "one a row");
    EXPECT_INT(rule->line, 2);
    EXPECT_INT(model->constraints.items[model->constraints.count - 1].rule->line, 7);
}

TEST(a_files_own_call_outranks_those_that_it_uses) {
    const Model *model = ground_outline(scope, rules_load(scope, "queens"), &(Settings){0},
                                        puzzle_new(scope, 4, 4, (Position){0}));
    EXPECT_STRING(model->symbols.nouns[1].several, "queens");
}
