#include "language/names.h"

#include <string.h>

void fail_name_taken(Scope *scope, Position position, const char *name, const Statement *owner) {
    fail_at(scope, position, "the name `%s` is already taken by `%s` at %s:%lld", name, owner->text,
            owner->position.file, owner->position.line);
}

static void declare(Scope *scope, Names *names, const char *name, NameKind kind, int index,
                    const Statement *statement) {
    const int spelling = intern(&names->spellings, name, strlen(name));
    if (spelling == names->declared.count)
        PUSH(scope, names->declared, (Declared){0});
    Declared *declared = &names->declared.items[spelling];
    for (int other = 0; other < NAME_KINDS && kind >= NAME_CLUE; other++)
        if (declared->statements[other])
            fail_name_taken(scope, statement->position, name, declared->statements[other]);
    declared->statements[kind] = statement;
    declared->indices[kind] = index;
}

Names collect_names(Scope *scope, const Rules *rules) {
    Names names = {.spellings = interner_new(scope)};
    for (int i = 0; i < rules->parameters.count; i++) {
        const Statement *parameter = rules->parameters.items[i];
        declare(scope, &names, parameter->name, NAME_PARAMETER, i, parameter);
    }
    for (int i = 0; rules->symbols && i < rules->symbols->names.count; i++)
        declare(scope, &names, rules->symbols->names.items[i], NAME_SYMBOL, i, rules->symbols);
    int clue_count = 0;
    FOR_EACH (const Statement *, declaration, rules->declarations)
        FOR_EACH (const char *, name, (*declaration)->names)
            declare(scope, &names, *name, NAME_CLUE, clue_count++, *declaration);
    for (int i = 0; i < rules->lets.count; i++)
        declare(scope, &names, rules->lets.items[i]->name, NAME_LET, i, rules->lets.items[i]);
    return names;
}

Declared find_name(Names *names, const char *name) {
    const int spelling = intern(&names->spellings, name, strlen(name));
    return spelling < names->declared.count ? names->declared.items[spelling] : (Declared){0};
}

Words names_of_numbers(Scope *scope, const Rules *rules) {
    Words names = {0};
    FOR_EACH (const Statement *, parameter, rules->parameters)
        PUSH(scope, names, (*parameter)->name);
    PUSH(scope, names, "width");
    PUSH(scope, names, "height");
    return names;
}
