#include "lang/names.h"

#include <string.h>

Words names_of_numbers(Scope *scope, const Rules *rules) {
    Words names = {0};
    FOR_EACH (const Statement *, parameter, rules->parameters)
        PUSH(scope, names, (*parameter)->name);
    PUSH(scope, names, "width");
    PUSH(scope, names, "height");
    return names;
}

static int find_word(const Words *words, const char *word) {
    for (int i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return i;
    return -1;
}

int find_symbol_name(const Rules *rules, const char *name) {
    return rules->symbols ? find_word(&rules->symbols->names, name) : -1;
}

static void check_expr(Scope *scope, const Words *numbers, const Expr *expr) {
    if (!expr)
        return;
    if (expr->kind == EXPR_NAME && find_word(numbers, expr->name) < 0)
        fail_at(scope, expr->position, "unknown parameter `%s`%s", expr->name,
                suggest_word(scope, span_of(expr->name), numbers->items, numbers->count));
    check_expr(scope, numbers, expr->left);
    check_expr(scope, numbers, expr->right);
}

/* `keywords` may stand in the symbol's place, and end with null. */
static void check_target(Scope *scope, const Rules *rules, const Target *target,
                         const char *const *keywords) {
    const Words *names = rules->symbols ? &rules->symbols->names : &(Words){0};
    if (target->kind == TARGET_NUMBER && names->count > 0)
        fail_at(scope, target->position, "these symbols are referred to by name%s",
                suggest_word(scope, span_of(""), names->items, min_int(names->count, 8)));
    if (target->kind != TARGET_NAME || find_word(names, target->name) >= 0)
        return;
    Words valid = {0};
    FOR_EACH (const char *, name, *names)
        PUSH(scope, valid, *name);
    for (; *keywords; keywords++)
        PUSH(scope, valid, *keywords);
    fail_at(scope, target->position, "unknown symbol `%s`%s%s", target->name,
            names->count ? "" : " (these symbols are numbers)",
            suggest_word(scope, span_of(target->name), valid.items, valid.count));
}

static void check_statement(Scope *scope, const Rules *rules, const Words *numbers,
                            const Statement *statement) {
    static const char *const for_centre[] = {"any", NULL};
    static const char *const for_test[] = {"same", "each", NULL};
    const bool is_around = statement->kind == STATEMENT_AROUND;
    check_expr(scope, numbers, statement->first);
    check_expr(scope, numbers, statement->second);
    if (is_around || statement->kind == STATEMENT_CALL)
        check_target(scope, rules, &statement->centre, for_centre);
    FOR_EACH (const Shape, shape, statement->shapes) {
        check_expr(scope, numbers, shape->height);
        check_expr(scope, numbers, shape->width);
    }
    FOR_EACH (const Test, test, statement->tests) {
        check_expr(scope, numbers, test->least ? test->least : test->most);
        check_target(scope, rules, &test->target, is_around ? for_test : for_test + 1);
    }
}

void check_names(Scope *scope, const Rules *rules) {
    const Words numbers = names_of_numbers(scope, rules);
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements) {
        check_stop(scope);
        check_statement(scope, rules, &numbers, *statement);
    }
}
