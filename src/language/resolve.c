/* Binds and checks every statement as soon as rules are loaded, whatever the puzzle. */
#include "language/bind.h"
#include "language/loading.h"

#include <string.h>

static Binder binder_new(Scope *scope, const Rules *rules) {
    Binder binder = {.scope = scope,
                     .rules = rules,
                     .suggest = suggest_name,
                     .lets = NEW_ARRAY(scope, BoundLet, rules->lets.count),
                     .clue_uses = NEW_ARRAY(scope, ClueUse, rules->clue_kinds.count)};
    collect_names(&binder);
    return binder;
}

static unsigned lacks_of(const Rules *rules) {
    return (rules->pieces ? 0 : NEEDS_PIECES) |
           (rules->geometry.wraps_rows || rules->geometry.wraps_columns ? NEEDS_FLAT : 0) |
           (rules->symbols ? 0 : NEEDS_SYMBOLS) | (rules->geometry.edges ? 0 : NEEDS_LINES) |
           (rules->geometry.edges == EDGES_BETWEEN_CELLS ? 0 : NEEDS_LINKS);
}

/* An expression at the top of the statement, whose place lacks those needs. */
static const Expr *bind_top(Binder *binder, const Expr *expr, ExprType want, unsigned lacks) {
    const Depth top = {lacks | lacks_of(binder->rules), &top, binder->statement->groups};
    const Expr *bound = bind_expr(binder, expr, want, &top);
    check_context(binder, bound, &top);
    return bound;
}

static Exprs bind_list(Binder *binder, Exprs parsed, ExprType want, unsigned lacks) {
    Exprs bound = {0};
    FOR_EACH (const Expr *, each, parsed) {
        const Expr *expr = bind_top(binder, *each, want, lacks);
        PUSH(binder->scope, bound, expr);
    }
    return bound;
}

static ForRanges bind_ranges(Binder *binder, ForRanges parsed) {
    binder->ranges = (ForRanges){0};
    binder->generation++;
    FOR_EACH (const ForRange, each, parsed) {
        ForRange range = *each;
        const Declared declared = find_name(binder, range.name);
        for (int kind = NAME_CLUE; kind < NAME_KINDS; kind++)
            if (declared.statements[kind])
                fail_name_taken(binder->scope, range.position, range.name,
                                declared.statements[kind]);
        FOR_EACH (const ForRange, earlier, binder->ranges)
            if (strcmp(earlier->name, range.name) == 0)
                fail_at(binder->scope, range.position, "this `for` has `%s` twice", range.name);
        range.first = bind_top(binder, range.first, TYPE_NUMBER, NEEDS_OF_PLACE);
        range.last = bind_top(binder, range.last, TYPE_NUMBER, NEEDS_OF_PLACE);
        PUSH(binder->scope, binder->ranges, range);
        binder->generation++;
    }
    return binder->ranges;
}

static bool connects_lines(const Binder *binder, const Statement *statement) {
    const Expr *word = statement->first;
    return (statement->kind == STATEMENT_CONNECTED || statement->kind == STATEMENT_ACYCLIC) &&
           statement->moves.count == 0 && word->kind == EXPR_NAME &&
           strcmp(word->name, "lines") == 0 && binder->rules->geometry.edges;
}

/* Its groups must be bound. */
static unsigned lacks_at_top(const Rules *rules, const Statement *statement) {
    if (statement->purpose == PURPOSE_SETTING)
        return NEEDS_OF_PLACE;
    const unsigned lacks =
        (is_objective(statement) ? NEEDS_CELL : 0) | (statement->is_of_two ? 0 : NEEDS_OTHER);
    return statement->kind == STATEMENT_AROUND
               ? lacks | NEEDS_ORDER
               : depth_under_each(rules, statement->groups, lacks).lacks;
}

/* The steps of lines are no moves from a cell: they are known before solving. */
static Exprs bind_steps(Binder *binder, Exprs parsed) {
    Exprs bound = {0};
    FOR_EACH (const Expr *, each, parsed) {
        Expr step = **each;
        step.left = bind_top(binder, step.left, TYPE_NUMBER, NEEDS_OF_PLACE);
        step.right = bind_top(binder, step.right, TYPE_NUMBER, NEEDS_OF_PLACE);
        PUSH(binder->scope, bound, expr_new(binder->scope, step));
    }
    return bound;
}

static const Statement *bind_statement(Binder *binder, const Statement *parsed) {
    if (!parsed)
        return NULL;
    check_stop(binder->scope);
    Statement *statement = COPY_ARRAY(binder->scope, parsed, 1);
    binder->statement = statement;
    check_needs(binder, statement->text, statement->position,
                statement->needs & lacks_of(binder->rules));
    statement->ranges = bind_ranges(binder, parsed->ranges);
    statement->groups = (Exprs){0};
    statement->groups = bind_list(binder, parsed->groups, TYPE_GROUP, 0);
    const unsigned lacks = lacks_at_top(binder->rules, statement);
    /* The group of an `around` is what its subject and its moves make it. */
    const unsigned at_first = lacks | (statement->kind == STATEMENT_AROUND ? NEEDS_GROUP : 0);
    const bool are_numbers = statement->purpose == PURPOSE_SETTING || is_objective(statement);
    const ExprType want = are_numbers ? TYPE_NUMBER : TYPE_TARGET;
    statement->first =
        connects_lines(binder, parsed) ? NULL : bind_top(binder, parsed->first, want, at_first);
    statement->second = bind_top(binder, parsed->second, want, at_first);
    /* Those of `each two` start from any cell, whatever its group. */
    const unsigned at_moves =
        statement->is_of_two ? NEEDS_OUTER | NEEDS_ORDER | NEEDS_GROUP | NEEDS_OTHER : at_first;
    statement->moves = statement->kind == STATEMENT_LINES
                           ? bind_steps(binder, parsed->moves)
                           : bind_list(binder, parsed->moves, TYPE_MOVE, at_moves);
    statement->tests = bind_list(binder, parsed->tests, TYPE_CONDITION, lacks);
    if (statement->kind == STATEMENT_CALL && statement->first &&
        statement->first->kind != EXPR_HOLDS)
        fail_at(binder->scope, statement->position, "`call` takes a symbol");
    return statement;
}

static void bind_all(Binder *binder, Statements statements) {
    FOR_EACH (const Statement *, statement, statements)
        *statement = bind_statement(binder, *statement);
}

/* Without operands, all that can be told is whether its names exist. */
static void check_mentions(Binder *binder, const Statement *let, const Depth *depth) {
    FOR_EACH (Expr *, mention, let->mentions) {
        const char *name = (*mention)->name;
        const Declared declared = find_name(binder, name);
        bool exists = find_word(span_of(name), FORM_BARE, TYPE_ANY) ||
                      find_word(span_of(name), FORM_BARE, TYPE_GROUP) ||
                      find_word(span_of(name), FORM_BARE, TYPE_MOVE) ||
                      binder->rules->geometry.edges == EDGES_ACROSS_CELLS;
        for (int kind = 0; kind < NAME_KINDS; kind++)
            exists |= declared.statements[kind] != NULL;
        FOR_EACH (const char *, operand, let->operands)
            exists |= strcmp(*operand, name) == 0;
        if (!exists)
            bind_expr(binder, *mention, TYPE_ANY, depth);
    }
}

/* Finds the slips in a `let` even if nothing uses it. It may have the name of any `for`. */
static void check_lets(Binder *binder) {
    const Depth anywhere = {lacks_of(binder->rules), &anywhere, {0}};
    binder->ranges = (ForRanges){0};
    FOR_EACH (const Statement *, statement, binder->rules->constraints)
        FOR_EACH (const ForRange, range, (*statement)->ranges)
            PUSH(binder->scope, binder->ranges, *range);
    for (int i = 0; i < binder->rules->lets.count; i++) {
        const Statement *let = binder->rules->lets.items[i];
        const Expr name = {.kind = EXPR_NAME, .position = let->position, .name = let->name};
        binder->statement = let;
        if (!binder->lets[i].is_used && let->operands.count == 0)
            bind_expr(binder, &name, TYPE_ANY, &anywhere);
        else if (!binder->lets[i].is_used)
            check_mentions(binder, let, &anywhere);
    }
}

static void settle_entries(Scope *scope, ClueKind *kind, ClueUse use) {
    const Expr *as_other = use.as_number ? use.as_number : use.as_list;
    kind->is_list = use.as_list || use.as_shapes;
    kind->holds_shapes = use.as_shapes;
    if (use.as_shapes && as_other)
        fail_at(scope, as_other->position,
                "`%s` holds shapes, as `shapes` is compared with it, and a shape is no number",
                as_other->name);
    if (use.as_list && use.as_number && kind->placement == ON_SIDE)
        fail_at(scope, use.as_number->position,
                "`%s` is a list, as `runs` is compared with it, and a list is no number",
                use.as_number->name);
}

void resolve_rules(Scope *scope, Rules *rules) {
    Binder binder = binder_new(scope, rules);
    bind_all(&binder, rules->parameters);
    rules->grid = bind_statement(&binder, rules->grid);
    rules->symbols = bind_statement(&binder, rules->symbols);
    rules->lines = bind_statement(&binder, rules->lines);
    bind_all(&binder, rules->layers);
    bind_all(&binder, rules->calls);
    bind_all(&binder, rules->constraints);
    rules->uses_regions |= binder.needs & NEEDS_REGIONS;
    rules->measures_regions = binder.needs & READS_REGIONS;
    rules->reads_walls = binder.needs & NEEDS_WALLS;
    FOR_EACH (const Statement *, statement, rules->constraints)
        if (is_objective(*statement))
            rules->objective = *statement;
    for (int i = 0; i < rules->clue_kinds.count; i++)
        settle_entries(scope, &rules->clue_kinds.items[i], binder.clue_uses[i]);
    check_lets(&binder);
}

const Statement *rules_quantity(Scope *scope, const Rules *rules, const char *source,
                                const char *text) {
    const Span copy = span_of(span_string(scope, span_of(text)));
    Binder binder = binder_new(scope, rules);
    const Statement *statement =
        bind_statement(&binder, parse_quantity(scope, source, copy, rules->origin));
    if (binder.needs & NEEDS_REGIONS && !rules->uses_regions)
        fail_at(scope, statement->position, "this needs rules that have regions");
    return statement;
}
