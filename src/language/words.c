#include "language/words.h"

#include "language/names.h"

#include <string.h>

static const struct {
    const char *name;
    ExprKind kind;
} built_in_words[] = {
    {"height", EXPR_HEIGHT},
    {"width", EXPR_WIDTH},
    {"size", EXPR_SIZE},
    {"value", EXPR_VALUE},
    {"row", EXPR_ROW},
    {"column", EXPR_COLUMN},
    {"position", EXPR_POSITION},
    {"lines", EXPR_LINES},
    {"same", EXPR_CENTRE},
    {"length", EXPR_LENGTH},
    {"first", EXPR_FIRST},
    {"last", EXPR_LAST},
    {"sum", EXPR_SUM},
    {"product", EXPR_PRODUCT},
    {"min", EXPR_MIN},
    {"max", EXPR_MAX},
    {"increasing", EXPR_INCREASING},
};

ExprKind find_built_in_word(const char *name) {
    for (int i = 0; i < COUNT_OF(built_in_words); i++)
        if (strcmp(built_in_words[i].name, name) == 0)
            return built_in_words[i].kind;
    return EXPR_NAME;
}

static Words names_that_suit(Scope *scope, const Rules *rules, ForRanges ranges, Want want) {
    Words names = want == WANT_TARGET ? (Words){0} : names_of_numbers(scope, rules);
    for (int i = 0; want != WANT_NUMBER && rules->symbols && i < rules->symbols->names.count; i++)
        PUSH(scope, names, rules->symbols->names.items[i]);
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        PUSH(scope, names, kind->name);
    FOR_EACH (const Statement *, let, rules->lets)
        PUSH(scope, names, (*let)->name);
    FOR_EACH (const ForRange, range, ranges)
        PUSH(scope, names, range->name);
    return names;
}

static const char *suggest_name(Scope *scope, Words names, Span typed, Want want) {
    static const char *const target_words[] = {"each", "same", "any"};
    const int declared = names.count;
    for (int i = 0; want == WANT_TARGET && i < COUNT_OF(target_words); i++)
        PUSH(scope, names, target_words[i]);
    for (int i = 0; want != WANT_TARGET && i < COUNT_OF(built_in_words); i++)
        PUSH(scope, names, built_in_words[i].name);
    const bool is_slip = is_slip_for(typed, nearest_word(typed, names.items, names.count));
    /* Too much may stand for a condition to list it all. */
    const int listed = want == WANT_NUMBER || want == WANT_TARGET ? declared : 0;
    return suggest_word(scope, typed, names.items, is_slip ? names.count : listed);
}

void fail_unknown_name(Scope *scope, const Rules *rules, ForRanges ranges, const Expr *name,
                       Want want) {
    static const char *const nouns[WANTS] = {"parameter", "name", "symbol", "name"};
    static const char *const unfinished[] = {"none", "all", "exactly", "at", "not", "if"};
    for (int i = 0; want != WANT_NUMBER && i < COUNT_OF(unfinished); i++)
        if (strcmp(name->name, unfinished[i]) == 0)
            fail_at(scope, name->position, "`%s` begins a test, but the rest of it is missing",
                    name->name);
    const bool are_numbers = want == WANT_TARGET && rules->symbols && rules->symbols->first;
    fail_at(scope, name->position, "unknown %s `%s`%s%s", nouns[want], name->name,
            are_numbers ? " (these symbols are numbers)" : "",
            suggest_name(scope, names_that_suit(scope, rules, ranges, want), span_of(name->name),
                         want));
}
