#include "formats/links/genres.h"

#include "formats/genre/genre.h"
#include "formats/read/scan.h"
#include "language/builtin.h"

#include <string.h>

/* The built-ins are searched as text: parsing them all would take longer than most puzzles. */
static bool has_in_string(const char *text, const char *start, Span word) {
    const char *found = strstr(text, start);
    Span rest = span_of(found ? found + strlen(start) : "");
    for (Span names = span_cut(&rest, '"'); names.length > 0;)
        if (span_equal(span_cut_word(&names), word))
            return true;
    return false;
}

const char *builtin_for_site(Span name) {
    for (int i = 0; i < builtin_count; i++)
        if (has_in_string(builtin_texts[i], "\nlink \"", name))
            return builtin_names[i];
    return NULL;
}

const char *builtin_for_flag(Scope *scope, const char *builtin, Span flag) {
    const char *use = format_string(scope, "\nuse %s\n", builtin);
    for (int i = 0; i < builtin_count; i++)
        if (strstr(builtin_texts[i], use) &&
            has_in_string(builtin_texts[i], "\nlink with \"", flag))
            return builtin_names[i];
    return NULL;
}

const Link *link_named(const Rules *rules, Span name) {
    for (int i = rules->links.count - 1; i >= 0; i--)
        if (lists_word(rules->links.items[i]->names, name))
            return rules->links.items[i];
    return NULL;
}

static bool states_parameter(const Link *link, const char *name) {
    FOR_EACH (const LinkPart, part, link->body)
        FOR_EACH (const LinkCase, own, part->cases)
            if (own->meanings[0].kind == MEANS_SETTING && strcmp(own->meanings[0].name, name) == 0)
                return true;
    return false;
}

static bool adds_rules(Statements statements, const Link *link) {
    FOR_EACH (const Statement *, each, statements) {
        const Statement *statement = *each;
        const StatementKind kind = statement->kind;
        if (kind != STATEMENT_CALL && kind != STATEMENT_LET && kind != STATEMENT_CLUE &&
            !origin_sees(link->origin, statement->origin) &&
            !(kind == STATEMENT_PARAM && states_parameter(link, statement->name)))
            return true;
    }
    return false;
}

const Link *own_link(Scope *scope, const Rules *rules) {
    const Statements statements = rules_statements(scope, rules);
    for (int i = rules->links.count - 1; i >= 0; i--)
        if (!adds_rules(statements, rules->links.items[i]))
            return rules->links.items[i];
    return NULL;
}

/* Those that have its last rule word for word are tried first. */
const Rules *find_lender(Scope *scope, const Model *model) {
    const Rules *rules = model->rules;
    if (rules->links.count > 0 || rules->origin->is_built_in || rules->constraints.count == 0)
        return NULL;
    const char *last = rules->constraints.items[rules->constraints.count - 1]->text;
    for (int has_last = 1; has_last >= 0; has_last--)
        for (int i = 0; i < builtin_count; i++)
            if (strstr(builtin_texts[i], "\nlink ") &&
                (strstr(builtin_texts[i], last) != NULL) == has_last &&
                is_genre(scope, model, builtin_names[i]))
                return rules_load(scope, builtin_names[i]);
    return NULL;
}
