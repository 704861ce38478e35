#include "language/gather.h"

#include <string.h>

_Noreturn static void fail_repeated(Scope *scope, const Statement *again, const Statement *first) {
    fail_at(scope, again->position, "this is already settled by `%s` at %s:%lld", first->text,
            first->position.file, first->position.line);
}

static void set_once(Scope *scope, const Statement **slot, const Statement *statement) {
    if (*slot)
        fail_repeated(scope, statement, *slot);
    *slot = statement;
}

static bool is_same_expr(const Expr *a, const Expr *b) {
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || a->number != b->number || a->relation != b->relation ||
        (a->kind == EXPR_NAME && strcmp(a->name, b->name) != 0))
        return false;
    return is_same_expr(a->left, b->left) && is_same_expr(a->right, b->right) &&
           is_same_expr(a->condition, b->condition);
}

/* Whether two statements speak of the same parameter, or call the same symbol. */
static bool compete(const Statement *a, const Statement *b) {
    if (a->kind != b->kind)
        return false;
    return a->kind == STATEMENT_PARAM ? strcmp(a->name, b->name) == 0
                                      : is_same_expr(a->first, b->first);
}

static void add_or_override(Scope *scope, Statements *list, const Statement *statement) {
    FOR_EACH (const Statement *, earlier, *list) {
        if (!compete(*earlier, statement))
            continue;
        if ((*earlier)->origin == statement->origin)
            fail_repeated(scope, statement, *earlier);
        *earlier = statement;
        return;
    }
    PUSH(scope, *list, statement);
}

static void add_declaration(Scope *scope, Rules *rules, const Statement *statement) {
    FOR_EACH (const Statement *, earlier, rules->declarations)
        if (statement->edges && (*earlier)->edges && statement->edges != (*earlier)->edges)
            fail_repeated(scope, statement, *earlier);
    PUSH(scope, rules->declarations, statement);
    rules->wraps_rows |= statement->rows;
    rules->wraps_columns |= statement->columns;
    rules->uses_regions |= statement->clue.placement == ON_REGION;
    if (statement->edges)
        rules->edges = statement->edges;
    FOR_EACH (const char *, name, statement->names) {
        ClueKind kind = statement->clue;
        kind.name = *name;
        PUSH(scope, rules->clue_kinds, kind);
    }
}

static void add_statement(Scope *scope, Rules *rules, const Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_USE:
        break;
    case STATEMENT_PARAM:
        add_or_override(scope, &rules->parameters, statement);
        break;
    case STATEMENT_CALL:
        add_or_override(scope, &rules->calls, statement);
        break;
    case STATEMENT_GRID:
        set_once(scope, &rules->grid, statement);
        break;
    case STATEMENT_SYMBOLS:
        set_once(scope, &rules->symbols, statement);
        break;
    case STATEMENT_LET:
        PUSH(scope, rules->lets, statement);
        break;
    case STATEMENT_CLUE:
    case STATEMENT_LINES:
    case STATEMENT_WRAP:
        add_declaration(scope, rules, statement);
        break;
    default:
        if (is_objective(statement))
            set_once(scope, &rules->objective, statement);
        PUSH(scope, rules->constraints, statement);
    }
}

static bool is_overridden(const Statement *parameter, Statements statements) {
    FOR_EACH (const Statement *, other, statements)
        if (*other != parameter && compete(parameter, *other) &&
            origin_sees((*other)->origin, parameter->origin))
            return true;
    return false;
}

/* Where neither of two files uses the other, only the order of `use` says whose default holds. */
static void warn_of_rivals(Scope *scope, Rules *rules, Statements statements) {
    FOR_EACH (const Statement *, each, statements) {
        const Statement *loser = *each;
        if (loser->kind != STATEMENT_PARAM)
            continue;
        const Statement *winner = rules->parameters.items[rules_find_parameter(rules, loser->name)];
        if ((is_same_expr(loser->first, winner->first) &&
             is_same_expr(loser->second, winner->second)) ||
            is_overridden(loser, statements))
            continue;
        PUSH(scope, rules->warnings,
             format_string(scope,
                           "`%s` at %s:%lld and `%s` at %s:%lld disagree; the second holds, as it "
                           "is used later. To choose, give %s a default in %s",
                           loser->text, loser->position.file, loser->position.line, winner->text,
                           winner->position.file, winner->position.line, winner->name,
                           rules->name));
    }
}

void gather_statements(Scope *scope, Rules *rules, Statements statements) {
    FOR_EACH (const Statement *, statement, statements)
        add_statement(scope, rules, *statement);
    warn_of_rivals(scope, rules, statements);
}
