/* What to offer for an unknown name. The binder itself is the judge of what is valid: each word is
 * tried in the name's place. */
#include "language/bind.h"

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
    binder.call = NULL;
    binder.suggest = NULL;
    const Expr *bound = bind_expr(&binder, &trial->name, trial->want, &trial->depth);
    check_context(&binder, bound, &trial->depth);
}

static void offer(Substitution *trial, Words *offers, const char *word) {
    Scope *scope = scope_open(trial->binder->scope);
    Failure failure;
    trial->name.name = word;
    trial->name.kind = EXPR_NAME;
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
        offer(trial, &offers, (*parameter)->name);
    for (int i = 0; rules->symbols && i < rules->symbols->names.count; i++)
        offer(trial, &offers, rules->symbols->names.items[i]);
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        offer(trial, &offers, kind->name);
    FOR_EACH (const Statement *, let, rules->lets)
        offer(trial, &offers, (*let)->name);
    FOR_EACH (const Statement *, layer, rules->layers) {
        offer(trial, &offers, (*layer)->name);
        FOR_EACH (const char *, name, (*layer)->names)
            offer(trial, &offers, *name);
    }
    FOR_EACH (const ForRange, range, trial->binder->ranges)
        offer(trial, &offers, range->name);
    return offers;
}

const char *suggest_name(Binder *binder, const Expr *name, ExprType want, Depth depth) {
    Substitution trial = {binder, *name, want, depth};
    Words offers = valid_names(&trial);
    const int declared = offers.count;
    for (int kind = 0; kind < lexicon_size && name->after != AFTER_CALL; kind++)
        if (is_written_at(&lexicon[kind], FORM_BARE, want))
            offer(&trial, &offers, lexicon[kind].spelling);
    if (name->after == AFTER_OF && !(depth.lacks & NEEDS_SYMBOLS))
        PUSH(binder->scope, offers, "each");
    if (name->after == AFTER_OF && !(depth.lacks & (NEEDS_SYMBOLS | NEEDS_OUTER)))
        PUSH(binder->scope, offers, "same");
    const Span typed = span_of(name->name);
    const char *nearest = nearest_word(typed, offers.items, offers.count);
    /* Too many words may stand for a term to list them all. */
    const bool lists_all =
        !is_term_type(want) || want == TYPE_SIDE || (nearest && is_slip_for(typed, nearest));
    return suggest_word(binder->scope, typed, offers.items, lists_all ? offers.count : declared);
}
