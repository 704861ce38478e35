#include "language/rules.h"

#include <string.h>

int rules_find_parameter(const Rules *rules, const char *name) {
    for (int i = 0; i < rules->parameters.count; i++)
        if (strcmp(rules->parameters.items[i]->name, name) == 0)
            return i;
    return -1;
}

static const Statement *standing_alone(Scope *scope, const Rules *rules,
                                       const Statement *statement) {
    const char *words = "";
    FOR_EACH (const UnhiddenWord, use, rules->unhidden)
        if (use->statement == statement->text)
            words = format_string(scope, "%s %s", words, use->word);
    if (!*words)
        return statement;
    Statement *marked = COPY_ARRAY(scope, statement, 1);
    marked->text = format_string(scope, "%s # " UNHIDDEN_WORDS "%s", statement->text, words);
    return marked;
}

Statements rules_statements(Scope *scope, const Rules *rules) {
    Statements all = {0};
    FOR_EACH (const Statement *, parameter, rules->parameters)
        PUSH(scope, all, *parameter);
    if (rules->grid)
        PUSH(scope, all, rules->grid);
    if (rules->symbols)
        PUSH(scope, all, rules->symbols);
    FOR_EACH (const Statement *, declaration, rules->declarations)
        PUSH(scope, all, *declaration);
    FOR_EACH (const Statement *, let, rules->lets)
        PUSH(scope, all, *let);
    FOR_EACH (const Statement *, call, rules->calls)
        PUSH(scope, all, *call);
    FOR_EACH (const Statement *, constraint, rules->constraints)
        PUSH(scope, all, *constraint);
    FOR_EACH (const Statement *, statement, all)
        *statement = standing_alone(scope, rules, *statement);
    return all;
}

bool origin_sees(const Origin *origin, const Origin *other) {
    FOR_EACH (const Origin *, used, origin->used)
        if (*used == other)
            return true;
    return origin == other;
}
