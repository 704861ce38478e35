/* A declaration in a user's file hides a built-in's of that name, so that a built-in may gain
 * names. Its own rules still mean their own, which therefore gets a name that nothing else has. An
 * export then needs nothing more. */
#include "language/loading.h"

#include <string.h>

/* Built-ins have gained these clues since a release, whose files may declare them just so for rules
 * of their own. */
static const char *const gained[] = {"quadruple", "difference", "ratio",     "five",
                                     "ten",       "xsum",       "skyscraper"};

static bool is_same_string(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool differ_only_in_spaces(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

bool are_alike(const Statement *a, const Statement *b, const char *name) {
    if (!name || a->kind != STATEMENT_CLUE || b->kind != STATEMENT_CLUE)
        return differ_only_in_spaces(a->text, b->text);
    return a->clue.placement == b->clue.placement && a->clue.style == b->clue.style &&
           a->clue.is_pointing == b->clue.is_pointing &&
           is_same_string(a->clue.mark, b->clue.mark) &&
           is_same_string(a->clue.colour, b->clue.colour);
}

static bool is_named_at(const Statement *statement, int place, const char *name) {
    Span rest = span_of(statement->text);
    rest = span_from(rest, min_int(place, rest.length));
    if (!span_skip(&rest, name))
        return false;
    const char next = rest.bytes[0];
    return next != '_' && !(next >= '0' && next <= '9') &&
           !((next | ' ') >= 'a' && (next | ' ') <= 'z');
}

static int count_namings(Parsed statements, const char *name, bool in_built_ins) {
    int count = 0;
    FOR_EACH (Statement *, statement, statements)
        if (in_built_ins || !(*statement)->origin->is_built_in)
            FOR_EACH (const int, place, (*statement)->namings)
                count += is_named_at(*statement, *place, name);
    return count;
}

static bool is_unique(const Statement *declaration) {
    return declaration->kind == STATEMENT_CLUE || declaration->kind == STATEMENT_LET ||
           declaration->kind == STATEMENT_LAYER;
}

static bool hides(Parsed all, const Statement *own, const Statement *built_in, const char *name) {
    if (own->origin->is_built_in || !declares(own, name))
        return false;
    for (int i = 0; i < COUNT_OF(gained) && built_in->kind == STATEMENT_CLUE; i++)
        if (strcmp(name, gained[i]) == 0 && is_unique(own) && count_namings(all, name, false) > 1)
            return true;
    return (is_unique(own) || is_unique(built_in)) && !are_alike(own, built_in, name);
}

static void rename_in(Scope *scope, Statement *statement, const char *name, const char *fresh) {
    Text text = text_new(scope);
    int copied = 0;
    FOR_EACH (const int, place, statement->namings)
        if (is_named_at(statement, *place, name)) {
            text_format(&text, "%.*s%s", *place - copied, statement->text + copied, fresh);
            copied = *place + (int)strlen(name);
        }
    if (copied == 0)
        return;
    text_add(&text, statement->text + copied);
    const Position start = {.file = statement->position.file, .line = statement->position.line - 1};
    Lexed lexed = lex_file(scope, start, text_span(&text)).items[0];
    lexed.comment = statement->comment;
    *statement = *parse_lexed(scope, &lexed, statement->origin);
}

/* Whether it was hidden. */
static bool rename_if_hidden(Scope *scope, Parsed all, const Statement *built_in,
                             const char *name) {
    bool is_hidden = false;
    FOR_EACH (Statement *, own, all)
        is_hidden = is_hidden || hides(all, *own, built_in, name);
    if (!is_hidden)
        return false;
    const char *fresh = format_string(scope, "built_in_%s", name);
    for (int serial = 2; count_namings(all, fresh, true) > 0; serial++) {
        check_stop(scope);
        fresh = format_string(scope, "built_in_%s%d", name, serial);
    }
    FOR_EACH (Statement *, statement, all)
        if ((*statement)->origin->is_built_in)
            rename_in(scope, *statement, name, fresh);
    return true;
}

static bool rename_one(Scope *scope, Parsed all, const Statement *built_in) {
    bool has = built_in->name && rename_if_hidden(scope, all, built_in, built_in->name);
    for (int i = 0; !has && i < built_in->names.count; i++)
        has = rename_if_hidden(scope, all, built_in, built_in->names.items[i]);
    for (int i = 0; !has && i < built_in->ranges.count; i++)
        has = rename_if_hidden(scope, all, built_in, built_in->ranges.items[i].name);
    return has;
}

void rename_hidden(Scope *scope, Parsed statements) {
    bool goes_on = !are_all_built_in(statements);
    /* After one change, a `let` that was alike may be so no more. */
    while (goes_on) {
        goes_on = false;
        FOR_EACH (Statement *, statement, statements)
            goes_on |=
                (*statement)->origin->is_built_in && rename_one(scope, statements, *statement);
    }
}
