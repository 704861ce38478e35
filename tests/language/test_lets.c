/* `let` with operands, and what a user's names do to a built-in's. */
#include "support/models.h"
#include "support/test.h"

static long long count_of(Scope *scope, const char *rules, const char *settings) {
    return brute_force_count(scope, model_of(scope, rules, settings));
}

/* Both as it stands, and as the one file of an export. */
static void expect_count(Scope *scope, const char *text, const char *settings, long long count) {
    EXPECT_INT(count_of(scope, text, settings), count);
    const Statements statements = rules_statements(scope, rules_parse(scope, "my", span_of(text)));
    Text export = text_new(scope);
    FOR_EACH (const Statement *, statement, statements)
        text_format(&export, "%s\n", (*statement)->text);
    const Settings given = settings_of(scope, settings);
    const Rules *again = rules_parse_export(scope, "export", text_span(&export));
    EXPECT_INT(brute_force_count(scope, ground(scope, again, &given, NULL)), count);
}

TEST(an_operand_is_put_in_as_if_in_parentheses) {
    static const char *const pairs[][2] = {
        {"let twice(x) = 2 * x\neach row: sum = twice(1 + 1)", "each row: sum = 4"},
        {"let twice(x) = 2 * x\neach row: sum = twice(twice(1))", "each row: sum = 4"},
        {"let near(t, m) = count(t in m)\neach cell: near(2, (king, rook until 0)) < 2",
         "each cell: count(2 in king) < 2"},
        {"let stop(m) = count(any in m until 0)\neach cell where 2: stop(right) = 1",
         "around 2 by right until 0: length = 1"},
        {"let f(king) = count(1 in king)\neach cell: f(left) = 0", "around any by left: none of 1"},
        {"let d = back(left)\neach cell: not value < value at d",
         "each row: none of (value < next)"},
        {"let square(x) = x * x\neach row: square(sum) = 9", "each row: sum = 3"},
        {"let inner = x\nlet f(x) = inner + x\nparam x = 1\neach row: sum = f(2)",
         "each row: sum = 3"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const long long count =
            count_of(scope, format_string(scope, "symbols 0..2\n%s", pairs[i][1]), "size=2");
        EXPECT(count > 0 && count < 81);
        expect_count(scope, format_string(scope, "symbols 0..2\n%s", pairs[i][0]), "size=2", count);
    }
}

TEST(a_declaration_hides_a_built_in_one) {
    /* There are 12 Latin squares of order 3, and a third of them begin with any one digit. */
    static const char *const names[] = {"odd", "crust", "antiking", "d", "next", "third", "any"};
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_count(scope,
                     format_string(scope, "use variant-latin\nlet %s = first = 1\neach grid: %s",
                                   names[i], names[i]),
                     "size=3", 4);
    expect_count(scope, "use variant-latin\nfor gap = 1..1: each grid: first = gap", "size=3", 4);
    expect_count(scope, "use variant-latin\nparam diagonal_down = 1", "size=3", 6);
    expect_count(scope, "use kings\nlet k = 5\neach grid: count(tree) < k", "size=4", 2);
}

TEST(two_files_may_declare_alike) {
    const Rules *rules =
        rules_parse(scope, "my", span_of("use mosaic\nuse kurochute\nclue number on cell"));
    EXPECT_INT(rules->clue_kinds.count, 1);
    /* Files from before the built-in had this clue have rules of their own for it. */
    rules = rules_parse(
        scope, "my",
        span_of("use variant-sudoku\nclue quadruple on corner\neach quadruple: sum = quadruple"));
    EXPECT(clue_kind_named(rules->clue_kinds, span_of("built_in_quadruple")) >= 0);
}
