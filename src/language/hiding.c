/* What stored rule files mean by a name that is also a built-in word. A declaration hides one of
 * the words below only in its own file and in those that use it, and any other word everywhere, so
 * that a new word changes no stored file. Only a built-in file keeps every word from its users.
 *
 * The first release knew only counts of symbols, and let any file use any name. A file that keeps
 * to that language, and any `param`, `grid` or `symbols`, sees every parameter and counted symbol.
 * These lists are those of past releases, and never grow. */
#include "language/loading.h"
#include "language/words.h"

#include <string.h>

static const char *const words[] = {"height", "width", "size",    "value", "row",       "column",
                                    "lines",  "same",  "length",  "first", "last",      "position",
                                    "sum",    "min",   "product", "max",   "increasing"};
static const char first_words[] = "+ - * / isqrt orthogonal king knight row column region grid "
                                  "diagonal main_diagonal run box window";

static bool lists(Span list, const char *word) {
    while (list.length > 0)
        if (span_is(span_cut_word(&list), word))
            return true;
    return false;
}

bool is_reserved_group(Span name) {
    const ExprKind kind = find_word(name, FORM_BARE | FORM_CALL | FORM_PAIR, TYPE_GROUP);
    return kind && !(lexicon[kind].flags & IS_DRAWN);
}

bool is_marked_built_in(const Statement *statement, Span word) {
    Span list =
        span_of(statement->origin->is_export && statement->comment ? statement->comment : "");
    for (const bool is_list = span_skip(&list, UNHIDDEN_WORDS); is_list && list.length > 0;)
        if (span_equal(span_cut_word(&list), word))
            return true;
    return false;
}

static void keep_built_in(Scope *scope, Statement *statement, const char *word) {
    const char *known = statement->unhidden ? statement->unhidden : "";
    if (!lists(span_of(known), word))
        statement->unhidden = format_string(scope, "%s %s", known, word);
}

static bool is_symbol(const Expr *expr) {
    return !expr || expr->kind == EXPR_NUMBER || (expr->kind == EXPR_NAME && !expr->type);
}

static bool is_old(const Expr *expr) {
    return is_symbol(expr) || (expr->name && lists(span_of(first_words), expr->name) &&
                               is_old(expr->left) && is_old(expr->right));
}

static bool only_counts(const Statement *statement) {
    bool does =
        statement->ranges.count == 0 && statement->moves.count <= 1 && !statement->is_of_two;
    FOR_EACH (const Expr *, group, statement->groups)
        does &= (*group)->kind != EXPR_NAME && lists(span_of(first_words), (*group)->name);
    FOR_EACH (const Expr *, move, statement->moves)
        does &= is_old(*move);
    FOR_EACH (const Expr *, each, statement->tests) {
        const Expr *test = *each;
        does &= test->kind == EXPR_AMOUNT && test->left && is_old(test->left) && !test->move &&
                (test->counted == OF_SAME || is_symbol(test->body));
    }
    if (statement->tests.count > 0)
        return does && is_symbol(statement->first);
    return statement->purpose == PURPOSE_SETTING || statement->kind == STATEMENT_DISTINCT;
}

static bool has_first_meaning(Parsed all, const Statement *statement) {
    FOR_EACH (Statement *, other, all)
        if ((*other)->origin == statement->origin && !only_counts(*other))
            return statement->purpose == PURPOSE_SETTING;
    return true;
}

bool declares(const Statement *statement, const char *word) {
    bool does = statement->name && strcmp(statement->name, word) == 0;
    FOR_EACH (const char *, name, statement->names)
        does |= strcmp(*name, word) == 0;
    FOR_EACH (const ForRange, range, statement->ranges)
        does |= strcmp(range->name, word) == 0;
    return does;
}

typedef struct {
    Scope *scope;
    Parsed all;
    const char *word;
    bool is_old;
    Statements declarations; /* of that word */
} Hiding;

/* The declarations that a statement does not see. A new default is still the same parameter. */
static Words find_unseen(const Hiding *hiding, Statement *user, bool is_counted) {
    const bool is_marked = is_marked_built_in(user, span_of(hiding->word));
    const bool is_first = hiding->is_old && has_first_meaning(hiding->all, user);
    bool sees_parameter = is_first, sees_any = false;
    Words unseen = {0};
    FOR_EACH (const Statement *, each, hiding->declarations)
        sees_parameter |= (*each)->kind == STATEMENT_PARAM && !is_marked &&
                          origin_sees(user->origin, (*each)->origin);
    FOR_EACH (const Statement *, each, hiding->declarations) {
        const Statement *other = *each;
        if (other->ranges.count > 0 && other != user && user->kind != STATEMENT_LET)
            continue;
        if ((other->kind == STATEMENT_PARAM && sees_parameter) ||
            (other->kind == STATEMENT_SYMBOLS && is_first && is_counted) ||
            (!is_marked && origin_sees(user->origin, other->origin)) ||
            (!is_marked && !hiding->is_old && !user->origin->is_built_in))
            sees_any = true;
        else
            PUSH(hiding->scope, unseen, other->text);
    }
    if (unseen.count > 0 && !sees_any)
        keep_built_in(hiding->scope, user, hiding->word);
    return unseen;
}

static void settle_mentions(const Hiding *hiding, Statement *user, bool is_counted) {
    const Expr *first = NULL;
    FOR_EACH (Expr *, each, user->mentions) {
        Expr *mention = *each;
        if ((mention->after != AFTER_OTHER) != is_counted ||
            strcmp(mention->name, hiding->word) != 0)
            continue;
        mention->unseen = first ? first->unseen : find_unseen(hiding, user, is_counted);
        first = mention;
    }
}

static void settle_word(Scope *scope, Parsed statements, const char *word, Words *settled) {
    if (!find_word(span_of(word), FORM_BARE, TYPE_ANY) &&
        !find_word(span_of(word), FORM_BARE, TYPE_GROUP))
        return;
    FOR_EACH (const char *, earlier, *settled)
        if (strcmp(*earlier, word) == 0)
            return;
    PUSH(scope, *settled, word);
    Hiding hiding = {scope, statements, .word = word};
    for (int i = 0; i < COUNT_OF(words); i++)
        hiding.is_old |= strcmp(words[i], word) == 0;
    FOR_EACH (Statement *, statement, statements)
        if (declares(*statement, word))
            PUSH(scope, hiding.declarations, *statement);
    FOR_EACH (Statement *, user, statements) {
        check_stop(scope);
        settle_mentions(&hiding, *user, false);
        settle_mentions(&hiding, *user, true);
    }
}

/* The parser has told the calls of a `let` from those of a word, but an export must do so too. */
static void settle_calls(Scope *scope, Parsed statements, const char *function) {
    if (!find_word(span_of(function), FORMS_CALLED | FORM_LIST, TYPE_ANY))
        return;
    FOR_EACH (Statement *, user, statements)
        FOR_EACH (const char *, word, (*user)->called)
            if (strcmp(*word, function) == 0)
                keep_built_in(scope, *user, function);
}

bool are_all_built_in(Parsed statements) {
    FOR_EACH (Statement *, statement, statements)
        if (!(*statement)->origin->is_built_in)
            return false;
    return true;
}

void settle_hiding(Scope *scope, Parsed statements) {
    Words settled = {0};
    if (are_all_built_in(statements))
        return;
    FOR_EACH (Statement *, each, statements) {
        const Statement *statement = *each;
        if (statement->operands.count > 0)
            settle_calls(scope, statements, statement->name);
        if (statement->name)
            settle_word(scope, statements, statement->name, &settled);
        FOR_EACH (const char *, name, statement->names)
            settle_word(scope, statements, *name, &settled);
        FOR_EACH (const ForRange, range, statement->ranges)
            settle_word(scope, statements, range->name, &settled);
    }
}
