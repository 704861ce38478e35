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

typedef struct {
    Binder *binder;
    Expr name;
    ExprType want;
    Depth depth;
} Substitution;

static void bind_substitute(Scope *scope, void *data) {
    const Substitution *trial = data;
    Binder binder = *trial->binder;
    binder.scope = scope;
    binder.lets = NEW_ARRAY(scope, BoundLet, binder.rules->lets.count);
    binder.nesting = 0;
    binder.is_trying = true;
    const Expr *bound = bind_expr(&binder, &trial->name, trial->want, &trial->depth);
    check_context(&binder, bound, &trial->depth);
}

/* The binder itself is the judge of what is valid: each word is tried in the name's place. */
static void offer(Substitution *trial, Words *offers, const char *word, ExprKind kind) {
    Scope *scope = scope_open(trial->binder->scope);
    Failure failure;
    trial->name.name = word;
    trial->name.kind = kind;
    const bool is_valid = attempt(scope, bind_substitute, trial, &failure);
    if (!is_valid && failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    scope_close(scope);
    if (is_valid)
        PUSH(trial->binder->scope, *offers, word);
}

static Words valid_names(Substitution *trial) {
    const Rules *rules = trial->binder->rules;
    Words offers = {0};
    FOR_EACH (const Statement *, parameter, rules->parameters)
        offer(trial, &offers, (*parameter)->name, EXPR_NAME);
    for (int i = 0; rules->symbols && i < rules->symbols->names.count; i++)
        offer(trial, &offers, rules->symbols->names.items[i], EXPR_NAME);
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        offer(trial, &offers, kind->name, EXPR_NAME);
    FOR_EACH (const Statement *, let, rules->lets)
        offer(trial, &offers, (*let)->name, EXPR_NAME);
    FOR_EACH (const ForRange, range, trial->binder->ranges)
        offer(trial, &offers, range->name, EXPR_NAME);
    return offers;
}

static const char *suggest_name(Binder *binder, const Expr *name, ExprType want, Depth depth) {
    Substitution trial = {binder, *name, want, depth};
    Words offers = valid_names(&trial);
    const int declared = offers.count;
    for (int kind = 0; kind < lexicon_size && name->after != AFTER_CALL; kind++)
        if (is_written_at(&lexicon[kind], FORM_BARE, want))
            offer(&trial, &offers, lexicon[kind].spelling, is_term_type(want) ? EXPR_NAME : kind);
    if (name->after == AFTER_AROUND)
        PUSH(binder->scope, offers, "any");
    if (name->after == AFTER_OF && !(depth.lacks & NEEDS_SYMBOLS))
        PUSH(binder->scope, offers, "each");
    if (name->after == AFTER_OF && !(depth.lacks & (NEEDS_SYMBOLS | NEEDS_OUTER)))
        PUSH(binder->scope, offers, "same");
    const Span typed = span_of(name->name);
    const char *nearest = nearest_word(typed, offers.items, offers.count);
    /* Too many words may stand for a term to list them all. */
    const bool lists_all = !is_term_type(want) || (nearest && is_slip_for(typed, nearest));
    return suggest_word(binder->scope, typed, offers.items, lists_all ? offers.count : declared);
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
            binder->is_trying ? "" : suggest_name(binder, name, want, *depth));
}
