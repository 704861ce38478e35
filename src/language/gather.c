/* Sorts the statements of all files into one set of rules, and settles those that compete. */
#include "language/loading.h"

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
    rules->geometry.wraps_rows |= statement->rows;
    rules->geometry.wraps_columns |= statement->columns;
    rules->uses_regions |= statement->clue.placement == ON_REGION;
    if (statement->edges)
        rules->geometry.edges = statement->edges;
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

static bool is_overridden(const Statement *parameter, Parsed statements) {
    FOR_EACH (Statement *, other, statements)
        if (*other != parameter && compete(parameter, *other) &&
            origin_sees((*other)->origin, parameter->origin))
            return true;
    return false;
}

/* Where neither of two files uses the other, nothing says whose default should hold. */
static const Statement *find_rival(const Statement *parameter, Parsed statements) {
    FOR_EACH (Statement *, each, statements) {
        const Statement *other = *each;
        if (compete(parameter, other) &&
            !(is_same_expr(other->first, parameter->first) &&
              is_same_expr(other->second, parameter->second)) &&
            !is_overridden(other, statements))
            return other;
    }
    return NULL;
}

void gather_statements(Scope *scope, Rules *rules, Parsed statements) {
    FOR_EACH (Statement *, statement, statements)
        add_statement(scope, rules, *statement);
    FOR_EACH (Statement *, each, statements)
        if ((*each)->kind == STATEMENT_PARAM &&
            rules->parameters.items[rules_find_parameter(rules, (*each)->name)] == *each)
            (*each)->rival = find_rival(*each, statements);
}
