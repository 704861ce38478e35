/* Sorts the statements of all files into one set of rules, and settles those that compete. */
#include "language/loading.h"

#include <string.h>

_Noreturn static void fail_repeated(Scope *scope, const Statement *again, const Statement *first) {
    fail_at(scope, again->position, "this is already settled by `%s` at %s:%lld", first->text,
            first->position.file, first->position.line);
}

/* Two files may declare the same thing, if they do so alike. */
static bool repeats(const Statement *again, const Statement *first, const char *name) {
    return (again->origin != first->origin || again->origin->is_export) &&
           are_alike(again, first, name);
}

/* Whether it is the first. */
static bool set_once(Scope *scope, const Statement **slot, const Statement *statement) {
    if (*slot && !repeats(statement, *slot, NULL))
        fail_repeated(scope, statement, *slot);
    const bool is_first = !*slot;
    *slot = is_first ? statement : *slot;
    return is_first;
}

static void add_named(Scope *scope, Statements *list, const Statement *statement) {
    FOR_EACH (const Statement *, earlier, *list)
        if (strcmp((*earlier)->name, statement->name) == 0 && repeats(statement, *earlier, NULL))
            return;
    PUSH(scope, *list, statement);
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

static bool is_clue_known(const Rules *rules, const Statement *statement, const char *name) {
    FOR_EACH (const Statement *, earlier, rules->declarations)
        if ((*earlier)->origin != statement->origin || statement->origin->is_export)
            if (declares(*earlier, name) && repeats(statement, *earlier, name))
                return true;
    return false;
}

static void add_clues(Scope *scope, Rules *rules, Statement *statement) {
    const Words names = statement->names;
    statement->names = (Words){0};
    FOR_EACH (const char *, name, names) {
        if (is_clue_known(rules, statement, *name))
            continue;
        ClueKind kind = statement->clue;
        kind.name = *name;
        PUSH(scope, rules->clue_kinds, kind);
        PUSH(scope, statement->names, *name);
    }
    rules->uses_regions |= statement->clue.placement == ON_REGION;
    if (statement->names.count > 0)
        PUSH(scope, rules->declarations, statement);
}

/* `lines` and `pieces`, which even one file may repeat. */
static void add_part(Scope *scope, Rules *rules, const Statement **slot,
                     const Statement *statement) {
    if (!(*slot && are_alike(*slot, statement, NULL)) && set_once(scope, slot, statement))
        PUSH(scope, rules->declarations, statement);
}

static void add_statement(Scope *scope, Rules *rules, Statement *statement) {
    switch (statement->kind) {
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
        add_named(scope, &rules->lets, statement);
        break;
    case STATEMENT_LAYER:
        add_named(scope, &rules->layers, statement);
        break;
    case STATEMENT_CLUE:
        add_clues(scope, rules, statement);
        break;
    case STATEMENT_LINES:
        add_part(scope, rules, &rules->lines, statement);
        rules->geometry.edges = statement->edges;
        rules->geometry.lines_cross = statement->crosses;
        break;
    case STATEMENT_PIECES:
        add_part(scope, rules, &rules->pieces, statement);
        break;
    case STATEMENT_LINK:
        break;
    case STATEMENT_WRAP:
        PUSH(scope, rules->declarations, statement);
        rules->geometry.wraps_rows |= statement->rows;
        rules->geometry.wraps_columns |= statement->columns;
        break;
    default:
        if (!is_objective(statement) || set_once(scope, &rules->objective, statement))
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
