#include "language/hiding.h"

#include <string.h>

static bool is_marked_unhidden(const Statement *statement, const char *word) {
    Span rest = span_of(statement->comment ? statement->comment : "");
    if (!span_skip(&rest, UNHIDDEN_WORDS))
        return false;
    while (rest.length > 0)
        if (span_is(span_cut_word(&rest), word))
            return true;
    return false;
}

static void note_unhidden(Binder *binder, const char *word) {
    const UnhiddenWord use = {binder->writer->text, word};
    FOR_EACH (const UnhiddenWord, known, binder->unhidden)
        if (known->statement == use.statement && strcmp(known->word, word) == 0)
            return;
    PUSH(binder->scope, binder->unhidden, use);
}

bool is_meant(Binder *binder, const Expr *word, const Statement *declaration, bool is_old_use) {
    if (!declaration)
        return false;
    const Statement *writer = binder->writer;
    if (find_built_in_word(word->name) == EXPR_NAME)
        return true;
    const bool is_old = writer->origin->has_only_counts || writer->kind <= STATEMENT_SYMBOLS;
    if ((is_old_use && is_old) || (origin_sees(writer->origin, declaration->origin) &&
                                   !is_marked_unhidden(writer, word->name)))
        return true;
    note_unhidden(binder, word->name);
    return false;
}
