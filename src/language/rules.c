#include "language/loading.h"
#include "language/words.h"

#include <string.h>

bool is_one_cell(const Rules *rules, const Expr *group) {
    const Expr *base = base_group(group);
    return base->kind == EXPR_EACH_CLUE ? rules->clue_kinds.items[base->number].placement == ON_CELL
                                        : group_kind(base) == GROUP_CELL;
}

int rules_find_parameter(const Rules *rules, const char *name) {
    for (int i = 0; i < rules->parameters.count; i++)
        if (strcmp(rules->parameters.items[i]->name, name) == 0)
            return i;
    return -1;
}

static void add_standing_alone(Scope *scope, Statements *all, Statements statements) {
    FOR_EACH (const Statement *, each, statements) {
        Statement *copy = COPY_ARRAY(scope, *each, 1);
        if (copy->unhidden)
            copy->text =
                format_string(scope, "%s # " UNHIDDEN_WORDS "%s", copy->text, copy->unhidden);
        PUSH(scope, *all, copy);
    }
}

Statements rules_statements(Scope *scope, const Rules *rules) {
    const Statement *grid = rules->grid, *symbols = rules->symbols;
    const Statements parts[] = {
        rules->parameters, {&grid, grid != NULL, 1}, {&symbols, symbols != NULL, 1},
        rules->layers,     rules->declarations,      rules->lets,
        rules->calls,      rules->constraints};
    Statements all = {0};
    for (int i = 0; i < COUNT_OF(parts); i++)
        add_standing_alone(scope, &all, parts[i]);
    return all;
}

bool origin_sees(const Origin *origin, const Origin *other) {
    FOR_EACH (const Origin *, used, origin->used)
        if (*used == other)
            return true;
    return origin == other;
}
