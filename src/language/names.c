/* The names that rules declare, and what to say of one that they do not. */
#include "language/bind.h"

#include <string.h>

void fail_name_taken(Scope *scope, Position position, const char *name, const Statement *owner) {
    fail_at(scope, position, "the name `%s` is already taken by `%s` at %s:%lld", name, owner->text,
            owner->position.file, owner->position.line);
}

static void declare(Binder *binder, const char *name, NameKind kind, int index,
                    const Statement *statement) {
    const int spelling = intern(&binder->spellings, name, strlen(name));
    if (spelling == binder->declared.count)
        PUSH(binder->scope, binder->declared, (Declared){0});
    Declared *declared = &binder->declared.items[spelling];
    for (int other = 0; other < NAME_KINDS && (kind == NAME_CLUE || kind == NAME_LET); other++)
        if (declared->statements[other])
            fail_name_taken(binder->scope, statement->position, name, declared->statements[other]);
    declared->statements[kind] = statement;
    declared->indices[kind] = index;
}

void collect_names(Binder *binder) {
    const Rules *rules = binder->rules;
    binder->spellings = interner_new(binder->scope);
    for (int i = 0; i < rules->parameters.count; i++) {
        const Statement *parameter = rules->parameters.items[i];
        declare(binder, parameter->name, NAME_PARAMETER, i, parameter);
    }
    for (int i = 0; rules->symbols && i < rules->symbols->names.count; i++)
        declare(binder, rules->symbols->names.items[i], NAME_SYMBOL, i, rules->symbols);
    int clue_count = 0;
    FOR_EACH (const Statement *, declaration, rules->declarations)
        FOR_EACH (const char *, name, (*declaration)->names)
            declare(binder, *name, NAME_CLUE, clue_count++, *declaration);
    for (int i = 0; i < rules->lets.count; i++)
        declare(binder, rules->lets.items[i]->name, NAME_LET, i, rules->lets.items[i]);
}

Declared find_name(Binder *binder, const char *name) {
    const int spelling = intern(&binder->spellings, name, strlen(name));
    return spelling < binder->declared.count ? binder->declared.items[spelling] : (Declared){0};
}

void fail_unknown_name(Binder *binder, const Expr *name, ExprType want, const Depth *depth) {
    static const char *const nouns[TYPES] = {"name", "parameter", "name", "symbol",
                                             "side", "move",      "group"};
    static const char *const unfinished[] = {"none", "all", "exactly", "at", "not", "if"};
    const Statement *symbols = binder->rules->symbols;
    const Declared declared = find_name(binder, name->name);
    if (want == TYPE_GROUP && (declared.statements[NAME_SYMBOL] || declared.statements[NAME_LET]))
        fail_at(binder->scope, name->position,
                "`%s` is neither a group nor a clue; did you mean `each cell: if %s then`?",
                name->name, name->name);
    for (int i = 0; want != TYPE_NUMBER && is_term_type(want) && i < COUNT_OF(unfinished); i++)
        if (strcmp(name->name, unfinished[i]) == 0)
            fail_at(binder->scope, name->position,
                    "`%s` begins a test, but the rest of it is missing", name->name);
    const bool are_numbers = want == TYPE_TARGET && symbols && symbols->first;
    fail_at(binder->scope, name->position, "unknown %s `%s`%s%s", nouns[want], name->name,
            are_numbers ? " (these symbols are numbers)" : "",
            binder->suggest ? binder->suggest(binder, name, want, *depth) : "");
}
