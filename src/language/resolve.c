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
    return (rules->symbols ? 0 : NEEDS_SYMBOLS) | (rules->geometry.edges ? 0 : NEEDS_LINES) |
           (rules->geometry.edges == EDGES_BETWEEN_CELLS ? 0 : NEEDS_LINKS);
}

/* An expression at the top of the statement, whose place lacks those needs. */
static const Expr *bind_top(Binder *binder, const Expr *expr, ExprType want, unsigned lacks) {
    const Depth top = {lacks | lacks_of(binder->rules), &top};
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
    return statement->kind == STATEMENT_CONNECTED && word->kind == EXPR_NAME &&
           strcmp(word->name, "lines") == 0 && binder->rules->geometry.edges;
}

/* Its groups must be bound. */
static unsigned lacks_at_top(const Rules *rules, const Statement *statement) {
    if (statement->purpose == PURPOSE_SETTING)
        return NEEDS_OF_PLACE;
    bool has_cell = !is_objective(statement);
    FOR_EACH (const Expr *, group, statement->groups)
        has_cell &= (*group)->kind == EXPR_EACH_CLUE
                        ? rules->clue_kinds.items[(*group)->number].placement == ON_CELL
                        : group_kind(*group) == GROUP_CELL;
    return NEEDS_ORDER | (has_cell ? 0 : NEEDS_CELL) |
           (statement->kind == STATEMENT_AROUND ? 0 : NEEDS_OUTER);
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
    statement->groups = bind_list(binder, parsed->groups, TYPE_GROUP, NEEDS_OF_PLACE);
    const unsigned lacks = lacks_at_top(binder->rules, statement);
    /* The group of an `around` is what its subject and its moves make it. */
    const unsigned at_first = lacks | (statement->kind == STATEMENT_AROUND ? NEEDS_GROUP : 0);
    const bool are_numbers = statement->purpose == PURPOSE_SETTING || is_objective(statement);
    const ExprType want = are_numbers ? TYPE_NUMBER : TYPE_TARGET;
    statement->first =
        connects_lines(binder, parsed) ? NULL : bind_top(binder, parsed->first, want, at_first);
    statement->second = bind_top(binder, parsed->second, want, at_first);
    statement->moves = bind_list(binder, parsed->moves, TYPE_MOVE, at_first);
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

/* Finds the slips in a `let` even if nothing uses it. It may have the name of any `for`. */
static void check_lets(Binder *binder) {
    const Depth anywhere = {lacks_of(binder->rules), &anywhere};
    binder->ranges = (ForRanges){0};
    FOR_EACH (const Statement *, statement, binder->rules->constraints)
        FOR_EACH (const ForRange, range, (*statement)->ranges)
            PUSH(binder->scope, binder->ranges, *range);
    for (int i = 0; i < binder->rules->lets.count; i++) {
        const Statement *let = binder->rules->lets.items[i];
        const Expr name = {.kind = EXPR_NAME, .position = let->position, .name = let->name};
        binder->statement = let;
        if (!binder->lets[i].is_used)
            bind_expr(binder, &name, TYPE_ANY, &anywhere);
    }
}

void resolve_rules(Scope *scope, Rules *rules) {
    Binder binder = binder_new(scope, rules);
    bind_all(&binder, rules->parameters);
    rules->grid = bind_statement(&binder, rules->grid);
    rules->symbols = bind_statement(&binder, rules->symbols);
    bind_all(&binder, rules->calls);
    bind_all(&binder, rules->constraints);
    rules->uses_regions |= binder.uses_regions;
    FOR_EACH (const Statement *, statement, rules->constraints)
        if (is_objective(*statement))
            rules->objective = *statement;
    for (int i = 0; i < rules->clue_kinds.count; i++) {
        const ClueUse use = binder.clue_uses[i];
        rules->clue_kinds.items[i].is_list = use.as_list;
        if (use.as_list && use.as_number && rules->clue_kinds.items[i].placement == ON_SIDE)
            fail_at(scope, use.as_number->position,
                    "`%s` is a list, as `runs` is compared with it, and a list is no number",
                    use.as_number->name);
    }
    check_lets(&binder);
}

const Statement *rules_quantity(Scope *scope, const Rules *rules, const char *source,
                                const char *text) {
    const Span copy = span_of(span_string(scope, span_of(text)));
    Binder binder = binder_new(scope, rules);
    const Statement *statement = bind_statement(&binder, parse_quantity(scope, source, copy));
    if (binder.uses_regions && !rules->uses_regions)
        fail_at(scope, statement->position, "`wall` needs rules that have regions");
    return statement;
}
