#include "language/resolve.h"

#include "language/bind.h"
#include "language/context.h"
#include "language/parser.h"

#include <string.h>

static void bind_ranges(Binder *binder, Statement *statement) {
    const ForRanges parsed = statement->ranges;
    binder->ranges = (ForRanges){0};
    FOR_EACH (const ForRange, each, parsed) {
        ForRange range = *each;
        const Declared declared = find_name(&binder->names, range.name);
        for (int kind = NAME_CLUE; kind < NAME_KINDS; kind++)
            if (declared.statements[kind])
                fail_name_taken(binder->scope, range.position, range.name,
                                declared.statements[kind]);
        FOR_EACH (const ForRange, earlier, binder->ranges)
            if (strcmp(earlier->name, range.name) == 0)
                fail_at(binder->scope, range.position, "this `for` has `%s` twice", range.name);
        range.first = bind_expr(binder, range.first, WANT_NUMBER);
        range.last = bind_expr(binder, range.last, WANT_NUMBER);
        PUSH(binder->scope, binder->ranges, range);
        forget_lets(binder);
    }
    statement->ranges = binder->ranges;
}

static int find_clue_kind(Binder *binder, const Shape *shape) {
    const Declared declared = find_name(&binder->names, shape->name);
    if (declared.statements[NAME_CLUE])
        return declared.indices[NAME_CLUE];
    Words groups = {0};
    for (int i = 0; i < SHAPE_CLUE; i++)
        PUSH(binder->scope, groups, shape_words[i]);
    FOR_EACH (const ClueKind, kind, binder->rules->clue_kinds)
        PUSH(binder->scope, groups, kind->name);
    if (declared.statements[NAME_SYMBOL] || declared.statements[NAME_LET])
        fail_at(binder->scope, shape->position,
                "`%s` is neither a group nor a clue; did you mean `each cell: if %s then`?",
                shape->name, shape->name);
    fail_at(binder->scope, shape->position, "unexpected `%s`%s", shape->name,
            suggest_word(binder->scope, span_of(shape->name), groups.items, groups.count));
}

static void bind_groups(Binder *binder, Statement *statement) {
    Scope *scope = binder->scope;
    statement->shapes.items = COPY_ARRAY(scope, statement->shapes.items, statement->shapes.count);
    statement->moves.items = COPY_ARRAY(scope, statement->moves.items, statement->moves.count);
    FOR_EACH (Shape, shape, statement->shapes) {
        shape->height = bind_expr(binder, shape->height, WANT_NUMBER);
        shape->width = bind_expr(binder, shape->width, WANT_NUMBER);
        if (shape->kind == SHAPE_CLUE)
            shape->clue_kind = find_clue_kind(binder, shape);
        binder->uses_regions |= shape->kind == SHAPE_REGION;
    }
    FOR_EACH (MoveSyntax, move, statement->moves)
        *move = bind_move(binder, *move);
}

static bool connects_lines(const Binder *binder, const Statement *statement) {
    const Expr *word = statement->first;
    if (statement->kind != STATEMENT_CONNECTED || word->kind != EXPR_NAME ||
        strcmp(word->name, "lines") != 0)
        return false;
    return binder->rules->edges != EDGES_NONE;
}

static void bind_subjects(Binder *binder, Statement *statement) {
    const Want want = statement->kind >= STATEMENT_AROUND ? WANT_TARGET : WANT_NUMBER;
    if (statement->kind == STATEMENT_LOOP && !binder->rules->edges)
        fail_at(binder->scope, statement->position,
                "`loop` needs `lines between cells` or `lines around cells`");
    if (connects_lines(binder, statement))
        statement->first = NULL;
    else if (statement->kind == STATEMENT_AROUND || statement->kind == STATEMENT_CALL)
        statement->first = bind_counted(binder, statement->first);
    else
        statement->first = bind_expr(binder, statement->first, want);
    statement->second = bind_expr(binder, statement->second, want);
    if (statement->kind == STATEMENT_CALL && statement->first &&
        statement->first->kind != EXPR_HOLDS)
        fail_at(binder->scope, statement->position, "`call` takes a symbol");
}

static void begin_statement(Binder *binder, const Statement *statement) {
    check_stop(binder->scope);
    binder->statement = binder->writer = statement;
    forget_lets(binder);
}

static const Statement *bind_statement(Binder *binder, const Statement *parsed) {
    Statement *statement = COPY_ARRAY(binder->scope, parsed, 1);
    begin_statement(binder, statement);
    bind_ranges(binder, statement);
    bind_subjects(binder, statement);
    bind_groups(binder, statement);
    statement->tests.items = COPY_ARRAY(binder->scope, parsed->tests.items, parsed->tests.count);
    FOR_EACH (const Expr *, test, statement->tests)
        *test = bind_expr(binder, *test, WANT_CONDITION);
    return statement;
}

static void bind_all(Binder *binder, Statements statements) {
    FOR_EACH (const Statement *, statement, statements)
        *statement = bind_statement(binder, *statement);
}

/* Finds the slips in a `let` even if nothing uses it. It may have the name of any `for`. */
static void check_lets(Binder *binder) {
    binder->ranges = (ForRanges){0};
    FOR_EACH (const Statement *, statement, binder->rules->constraints)
        FOR_EACH (const ForRange, range, (*statement)->ranges)
            PUSH(binder->scope, binder->ranges, *range);
    for (int i = 0; i < binder->rules->lets.count; i++) {
        const Statement *let = binder->rules->lets.items[i];
        const Expr name = {.kind = EXPR_NAME, .position = let->position, .name = let->name};
        binder->statement = binder->writer = let;
        if (!binder->lets[i].is_used)
            bind_expr(binder, &name, WANT_ANYTHING);
    }
}

void resolve_rules(Scope *scope, Rules *rules) {
    Binder binder = binder_new(scope, rules);
    bind_all(&binder, rules->parameters);
    if (rules->grid)
        rules->grid = bind_statement(&binder, rules->grid);
    if (rules->symbols)
        rules->symbols = bind_statement(&binder, rules->symbols);
    bind_all(&binder, rules->calls);
    bind_all(&binder, rules->constraints);
    rules->uses_regions |= binder.uses_regions;
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        rules->clue_kinds.items[kind].is_list = binder.is_list[kind];
    const Statements statements = rules_statements(scope, rules);
    FOR_EACH (const Statement *, statement, statements) {
        if (is_objective(*statement))
            rules->objective = *statement;
        if ((*statement)->kind != STATEMENT_LET)
            check_context(scope, rules, *statement);
    }
    check_lets(&binder);
    rules->unhidden = binder.unhidden;
}

const Statement *rules_quantity(Scope *scope, const Rules *rules, const char *source,
                                const char *text) {
    const Span copy = span_of(span_string(scope, span_of(text)));
    Statement *statement = COPY_ARRAY(scope, parse_quantity(scope, source, copy), 1);
    statement->origin = rules->origin;
    Binder binder = binder_new(scope, rules);
    begin_statement(&binder, statement);
    statement->first = bind_expr(&binder, statement->first, WANT_NUMBER);
    if (binder.uses_regions && !rules->uses_regions)
        fail_at(scope, statement->position, "`wall` needs rules that have regions");
    check_context(scope, rules, statement);
    return statement;
}
