#include "formula/operators/operators.h"
#include "support/models.h"
#include "support/test.h"

static const char *amounts_of(Scope *scope, const char *statement) {
    const Model *model =
        model_of(scope, format_string(scope, "symbols 0..2\n%s", statement), "height=2 width=4");
    Text text = text_new(scope);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const bool counts = is_amount(constraint->test);
        const Amount amount = counts ? amount_of(constraint->test) : (Amount){0};
        text_add(&text, text.length ? " " : "");
        if (!counts)
            text_add(&text, "term");
        else if (amount.most == UNBOUNDED)
            text_format(&text, "%d+", amount.least);
        else
            text_format(&text, "%d-%d", amount.least, amount.most);
    }
    return text.bytes;
}

TEST(a_count_of_a_symbol_is_an_amount_however_it_is_spelt) {
    EXPECT_STRING(amounts_of(scope, "each row, grid: exactly length / 2 of 1"), "2-2 2-2 4-4");
    EXPECT_STRING(amounts_of(scope, "each grid: count(1) < 3, 2 < count(1), all of 0"),
                  "0-2 3+ 8-8");
    EXPECT_STRING(amounts_of(scope, "let few = at most 1 of 2\neach grid: few"), "0-1");
    EXPECT_STRING(amounts_of(scope, "for a = 0..1, b = a..1: each grid: at least a + b of a"),
                  "0+ 1+ 2+");
    EXPECT_STRING(amounts_of(scope, "around (row = 1 and column < 3) by rook: at most column of 1"),
                  "0-1 0-2");
}

TEST(other_tests_are_terms_and_those_that_always_hold_are_dropped) {
    EXPECT_STRING(amounts_of(scope, "each grid: count(1) != 3, count(1) < 0, length = 8"),
                  "term term");
    EXPECT_STRING(amounts_of(scope, "each cell: if row = 2 and column = 4 then value > 0"), "term");
}

TEST(what_a_known_condition_rules_out_is_not_worked_out) {
    EXPECT_STRING(amounts_of(scope, "each cell: column = 3 or 4 / column > 0"), "");
    EXPECT_STRING(amounts_of(scope, "each row: if width mod 3 = 0 then exactly width / 3 of 1"),
                  "");
}

TEST(a_parameter_may_use_all_arithmetic_on_known_numbers) {
    const Model *model =
        model_of(scope,
                 "symbols 0..1\nlet half = size div 2\n"
                 "param p = (if half = 2 and size != 4 then -7 div 2 else 0) * 100 + "
                 "-7 mod 5 * 10 + abs(half - size)",
                 "size=5");
    EXPECT_INT(settings_find(&model->parameters, "p")->value, -400 + 30 + 3);
}

TEST(the_sizes_of_all_areas_take_a_few_terms_a_cell) {
    const Model *model = model_of(scope, "symbols 0..1\naround 1 by area: length <= 5", "size=100");
    EXPECT(terms_count(model->terms) < 8 * model->cell_count);
}

TEST(a_group_around_a_cell_knows_the_words_for_its_move) {
    const char *rules = "symbols 0..1\naround 1 by king, knight: none of 1";
    EXPECT_STRING(model_of(scope, rules, "size=3")->constraints.items[0].group->move->where,
                  " touching it or a knight's move away");
}

TEST(an_extra_expression_sees_the_names_of_the_rules) {
    const Rules *rules =
        rules_parse(scope, "my", span_of("symbols 0..3\nparam k = 2\nlet big = value >= k"));
    const Settings size = settings_of(scope, "size=2");
    const Model *model = ground(scope, rules, &size, NULL);
    const Term *has_value;
    const Term *term =
        ground_expression(scope, rules, model, "extra", "min(value where big)", &has_value);
    Evaluation mixed = evaluation_new(scope, model, (const int[]){0, 3, 2, 1});
    Evaluation small = evaluation_new(scope, model, (const int[]){0, 1, 1, 1});
    EXPECT_INT(evaluate_term(&mixed, term).least, 2);
    EXPECT_INT(evaluate_term(&mixed, has_value).least, 1);
    EXPECT_INT(evaluate_term(&small, has_value).most, 0);
}
