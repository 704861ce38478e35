/* The names that rules declare, and what to say of one that they do not. */
#include "language/bind.h"
#include "language/loading.h"

#include <string.h>

void fail_name_taken(Scope *scope, Position position, const char *name, const Statement *owner) {
    fail_at(scope, position, "the name `%s` is already taken by `%s` at %s:%lld", name, owner->text,
            owner->position.file, owner->position.line);
}

static Declared *declare(Binder *binder, const char *name, NameKind kind, int index,
                         const Statement *statement) {
    const int spelling = intern(binder->spellings, name, strlen(name));
    if (spelling == binder->declared.count)
        PUSH(binder->scope, binder->declared, (Declared){0});
    Declared *declared = &binder->declared.items[spelling];
    for (int other = 0; other < NAME_KINDS && kind >= NAME_CLUE; other++)
        if (declared->statements[other])
            fail_name_taken(binder->scope, statement->position, name, declared->statements[other]);
    declared->statements[kind] = statement;
    declared->indices[kind] = index;
    return declared;
}

void collect_names(Binder *binder) {
    const Rules *rules = binder->rules;
    binder->spellings = NEW(binder->scope, Interner);
    *binder->spellings = interner_new(binder->scope);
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
    for (int i = 0; i < rules->layers.count; i++) {
        const Statement *layer = rules->layers.items[i];
        for (int symbol = -1; symbol < layer->names.count; symbol++)
            declare(binder, symbol < 0 ? layer->name : layer->names.items[symbol], NAME_LAYER, i,
                    layer)
                ->layer_symbol = symbol;
    }
}

Declared find_name(Binder *binder, const char *name) {
    const int spelling = intern(binder->spellings, name, strlen(name));
    return spelling < binder->declared.count ? binder->declared.items[spelling] : (Declared){0};
}

void fail_unknown_name(Binder *binder, const Expr *name, ExprType want, const Depth *depth) {
    static const char *const nouns[TYPES] = {"name", "parameter", "name",  "symbol", "parameter",
                                             "side", "shape",     "shape", "name",   "name",
                                             "clue", "move",      "group"};
    static const char *const unfinished[] = {"none", "all", "exactly", "at", "not", "if"};
    const Statement *symbols = binder->rules->symbols;
    const Declared declared = find_name(binder, name->name);
    if (want == TYPE_GROUP && (declared.statements[NAME_SYMBOL] || declared.statements[NAME_LET]))
        fail_at(binder->scope, name->position,
                "`%s` is neither a group nor a clue; did you mean `each cell: if %s then`?",
                name->name, name->name);
    for (int i = 0; want != TYPE_NUMBER && want <= TYPE_TARGET && i < COUNT_OF(unfinished); i++)
        if (strcmp(name->name, unfinished[i]) == 0)
            fail_at(binder->scope, name->position,
                    "`%s` begins a test, but the rest of it is missing", name->name);
    if (want == TYPE_SIDE &&
        (strcmp(name->name, "rising") == 0 || strcmp(name->name, "falling") == 0))
        fail_at(binder->scope, name->position,
                "`%s` can only stand in `line( )`, with `lines across cells`", name->name);
    const bool are_numbers = want == TYPE_TARGET && symbols && symbols->first;
    fail_at(binder->scope, name->position, "unknown %s `%s`%s%s", nouns[want], name->name,
            are_numbers ? " (these symbols are numbers)" : "",
            binder->suggest ? binder->suggest(binder, name, want, *depth) : "");
}

/* These are no functions, but a slip for one of them would look like a call. */
static const char *const openings[] = {"exactly", "not", "if"};

void check_called_name(Scope *scope, const Expr *call) {
    bool is_test = find_word(span_of(call->name), FORM_LIST, TYPE_ANY);
    for (int i = 0; i < COUNT_OF(openings); i++)
        is_test |= strcmp(call->name, openings[i]) == 0;
    if (is_test)
        fail_at(scope, call->position, "put this `%s` in parentheses", call->name);
}

void fail_unknown_function(Scope *scope, const Expr *call, ExprType place, Words functions) {
    for (int kind = 0; kind < lexicon_size; kind++)
        if (is_written_at(&lexicon[kind], FORMS_CALLED | (call->opens_fact ? FORM_LIST : 0), place))
            PUSH(scope, functions, lexicon[kind].spelling);
    for (int i = 0; call->opens_fact && i < COUNT_OF(openings); i++)
        PUSH(scope, functions, openings[i]);
    fail_at(scope, call->position, "unknown function `%s`%s", call->name,
            suggest_word(scope, span_of(call->name), functions.items, functions.count));
}

void fail_unstoppable(Scope *scope, Position until) {
    fail_at(scope, until, "`until` can only follow a move along lines, such as `rook` or `left`");
}
