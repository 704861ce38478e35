#include "language/bind.h"

#include "base/limits.h"
#include "language/hiding.h"

#include <string.h>

Binder binder_new(Scope *scope, const Rules *rules) {
    return (Binder){.scope = scope,
                    .rules = rules,
                    .names = collect_names(scope, rules),
                    .lets = NEW_ARRAY(scope, BoundLet, rules->lets.count),
                    .is_list = NEW_ARRAY(scope, bool, rules->clue_kinds.count)};
}

static bool gives_condition(const Expr *expr) {
    static const bool conditions[EXPR_KINDS] = {
        [EXPR_COMPARE] = true, [EXPR_NOT] = true,        [EXPR_AND] = true,  [EXPR_OR] = true,
        [EXPR_HOLDS] = true,   [EXPR_HAS_CLUE] = true,   [EXPR_LINE] = true, [EXPR_WALL] = true,
        [EXPR_AMOUNT] = true,  [EXPR_INCREASING] = true, [EXPR_RUNS] = true};
    const bool passes_on = expr->kind == EXPR_IF || expr->kind == EXPR_CENTRE;
    return passes_on ? gives_condition(expr->left) : conditions[expr->kind];
}

static const Expr *leaf(Binder *binder, const Expr *word, ExprKind kind, int number) {
    return expr_new(
        binder->scope,
        (Expr){.kind = kind, .position = word->position, .name = word->name, .number = number});
}

static const Expr *value_word(Binder *binder, const Expr *word) {
    if (!binder->rules->symbols)
        fail_at(binder->scope, word->position, "`%s` needs symbols, and these rules have none",
                word->name);
    return leaf(binder, word, EXPR_VALUE, 0);
}

static void need_lines(const Binder *binder, const Expr *word) {
    if (!binder->rules->edges)
        fail_at(binder->scope, word->position,
                "`%s` needs `lines between cells` or `lines around cells`", word->name);
}

static const Expr *bind_built_in(Binder *binder, const Expr *word, ExprKind kind) {
    Expr bound = {.kind = kind, .position = word->position, .name = word->name};
    if (kind == EXPR_VALUE)
        return value_word(binder, word);
    if (kind == EXPR_LINES)
        need_lines(binder, word);
    if (kind == EXPR_CENTRE)
        bound.left = value_word(binder, word);
    if (is_fold(&bound) && kind != EXPR_LENGTH)
        bound.body = value_word(binder, word);
    return expr_new(binder->scope, bound);
}

static const Expr *bind_let(Binder *binder, const Expr *use, int index, Want want) {
    BoundLet *let = &binder->lets[index];
    if (let->is_pending)
        fail_at(binder->scope, use->position, "`%s` depends on itself", use->name);
    if (let->generation != binder->generation)
        *let = (BoundLet){.generation = binder->generation, .is_used = true};
    if (!let->bound[want]) {
        const Statement *outer = binder->writer;
        binder->writer = binder->rules->lets.items[index];
        let->is_pending = true;
        /* Most definitions are what they are, and a misuse is then shown where the name stands. */
        const Expr *definition = binder->writer->first;
        const bool adapts = definition->kind == EXPR_NAME || definition->kind == EXPR_NUMBER ||
                            definition->kind == EXPR_IF || definition->kind == EXPR_CENTRE;
        const Expr *body = bind_expr(binder, definition, adapts ? want : WANT_ANYTHING);
        Expr *marked = COPY_ARRAY(binder->scope, body, 1);
        marked->is_let = true;
        let->bound[want] = marked;
        let->is_pending = false;
        binder->writer = outer;
    }
    return let->bound[want];
}

static const Expr *bind_clue(Binder *binder, const Expr *word, int kind, Want want) {
    if (want != WANT_NUMBER)
        return leaf(binder, word, EXPR_HAS_CLUE, kind);
    const bool is_on_cell = binder->rules->clue_kinds.items[kind].placement == ON_CELL;
    return leaf(binder, word, is_on_cell ? EXPR_CELL_CLUE : EXPR_GROUP_CLUE, kind);
}

static const Expr *bind_name(Binder *binder, const Expr *word, Want want) {
    const Declared declared = find_name(&binder->names, word->name);
    const Statement *const *statements = declared.statements;
    const ExprKind built_in = find_built_in_word(word->name);
    for (int i = 0; i < binder->ranges.count; i++)
        if (strcmp(binder->ranges.items[i].name, word->name) == 0 &&
            is_meant(binder, word, binder->statement, false))
            return leaf(binder, word, EXPR_FOR_NAME, i);
    if (is_meant(binder, word, statements[NAME_PARAMETER], true))
        return leaf(binder, word, EXPR_PARAMETER, declared.indices[NAME_PARAMETER]);
    /* The sides are parameters in all but name, so a symbol does not hide them. */
    const bool is_side = want == WANT_NUMBER && (built_in == EXPR_HEIGHT || built_in == EXPR_WIDTH);
    if (!is_side && is_meant(binder, word, statements[NAME_SYMBOL], want == WANT_TARGET))
        return leaf(binder, word, EXPR_HOLDS, declared.indices[NAME_SYMBOL]);
    if (is_meant(binder, word, statements[NAME_CLUE], false))
        return bind_clue(binder, word, declared.indices[NAME_CLUE], want);
    if (is_meant(binder, word, statements[NAME_LET], false))
        return bind_let(binder, word, declared.indices[NAME_LET], want);
    if (built_in == EXPR_NAME)
        fail_unknown_name(binder->scope, binder->rules, binder->ranges, word, want);
    return bind_built_in(binder, word, built_in);
}

const Expr *bind_counted(Binder *binder, const Expr *expr) {
    if (expr && expr->kind == EXPR_NAME) {
        const Declared declared = find_name(&binder->names, expr->name);
        if (is_meant(binder, expr, declared.statements[NAME_SYMBOL], true))
            return leaf(binder, expr, EXPR_HOLDS, declared.indices[NAME_SYMBOL]);
    }
    return bind_expr(binder, expr, WANT_TARGET);
}

MoveSyntax bind_move(Binder *binder, MoveSyntax move) {
    if (move.kind == MOVE_LINKED && binder->rules->edges != EDGES_BETWEEN_CELLS)
        fail_at(binder->scope, move.position, "`linked` needs `lines between cells`");
    move.rows = bind_expr(binder, move.rows, WANT_NUMBER);
    move.columns = bind_expr(binder, move.columns, WANT_NUMBER);
    move.until = bind_expr(binder, move.until, WANT_TARGET);
    return move;
}

/* `of same` counts the cells where `value = centre(value)`. */
static const Expr *bind_same(Binder *binder, const Expr *word) {
    return expr_new(binder->scope, (Expr){.kind = EXPR_COMPARE,
                                          .position = word->position,
                                          .left = bind_built_in(binder, word, EXPR_CENTRE),
                                          .right = value_word(binder, word)});
}

static void bind_fold(Binder *binder, Expr *fold) {
    const bool counts = fold->kind == EXPR_COUNT || fold->kind == EXPR_RUNS;
    fold->left = bind_expr(binder, fold->left, WANT_NUMBER);
    if (fold->kind == EXPR_RUNS && fold->left->kind != EXPR_CELL_CLUE &&
        fold->left->kind != EXPR_GROUP_CLUE)
        fail_at(binder->scope, fold->left->position, "`runs` can only be compared with a clue");
    if (fold->kind == EXPR_RUNS)
        binder->is_list[fold->left->number] = true;
    if (fold->counted == OF_SAME)
        fold->body = bind_same(binder, fold->body);
    else if (fold->kind == EXPR_AMOUNT)
        fold->body = bind_counted(binder, fold->body);
    else if (fold->kind == EXPR_INCREASING)
        fold->body = value_word(binder, fold);
    else
        fold->body = bind_expr(binder, fold->body, counts ? WANT_TARGET : WANT_NUMBER);
    if (fold->counted == OF_EACH && !binder->rules->symbols)
        fail_at(binder->scope, fold->position, "this needs symbols, and these rules have none");
    if (fold->move) {
        const MoveSyntax move = bind_move(binder, *fold->move);
        fold->move = COPY_ARRAY(binder->scope, &move, 1);
    }
}

static Want wanted_of_operands(const Expr *expr, Want want) {
    if (expr->kind == EXPR_IF || expr->kind == EXPR_CENTRE)
        return want == WANT_TARGET ? WANT_CONDITION : want;
    return expr->kind <= EXPR_COMPARE ? WANT_NUMBER : WANT_CONDITION;
}

static const Expr *bind_operands(Binder *binder, const Expr *expr, Want want) {
    Expr bound = *expr;
    bound.condition = bind_expr(binder, expr->condition, WANT_CONDITION);
    if (is_fold(expr)) {
        bind_fold(binder, &bound);
    } else {
        bound.left = bind_expr(binder, expr->left, wanted_of_operands(expr, want));
        bound.right = bind_expr(binder, expr->right, wanted_of_operands(expr, want));
    }
    if (expr->kind == EXPR_IF && !expr->right && want == WANT_NUMBER)
        fail_at(binder->scope, expr->position, "an `if` that gives a number needs an `else`");
    if (expr->kind == EXPR_LINE)
        need_lines(binder, expr);
    binder->uses_regions |= expr->kind == EXPR_WALL;
    return expr_new(binder->scope, bound);
}

static const Expr *symbol_of_number(Binder *binder, const Expr *number) {
    const Statement *symbols = binder->rules->symbols;
    if (!symbols)
        fail_at(binder->scope, number->position, "these rules have no symbols");
    if (symbols->names.count > 0)
        fail_at(binder->scope, number->position, "these symbols are referred to by name%s",
                suggest_word(binder->scope, span_of(""), symbols->names.items,
                             min_int(symbols->names.count, 8)));
    Expr holds = {.kind = EXPR_HOLDS, .position = number->position, .left = number};
    return expr_new(binder->scope, holds);
}

_Noreturn static void fail_misused(const Binder *binder, const Expr *typed, const Expr *bound) {
    const char *subject =
        typed->kind == EXPR_NAME ? format_string(binder->scope, "`%s`", typed->name) : "this";
    if (gives_condition(bound))
        fail_at(binder->scope, typed->position,
                "%s is a condition, but a number is needed here; %s", subject,
                bound->kind == EXPR_HOLDS
                    ? "a symbol's name alone says that the current cell holds it, and `count( )` "
                      "counts such cells"
                    : "`count( )` counts the cells of which a condition is true");
    fail_at(binder->scope, typed->position,
            "%s is a number, but a condition is needed here; compare it, as in `(value = 3)`",
            subject);
}

const Expr *bind_expr(Binder *binder, const Expr *expr, Want want) {
    if (!expr)
        return NULL;
    const bool has_room = ++binder->depth <= MAX_EXPANDED_NESTING;
    /* Alone where a symbol may stand, `increasing` is a term, which a name can hide. */
    const bool is_name =
        expr->kind == EXPR_NAME || (expr->kind == EXPR_INCREASING && want == WANT_TARGET);
    const Expr *bound = !has_room ? NULL
                        : is_name ? bind_name(binder, expr, want)
                                  : bind_operands(binder, expr, want);
    if (!bound || bound->depth > MAX_EXPANDED_NESTING)
        fail_at(binder->scope, expr->position,
                "with each `let` written out, this is more than %d levels deep",
                MAX_EXPANDED_NESTING);
    if (--binder->depth == 0 && (binder->size += bound->size) > MAX_MODEL_SIZE)
        fail_at(binder->scope, expr->position,
                "the model is too large: with each `let` written out, it passes the limit of %d",
                MAX_MODEL_SIZE);
    if (want == WANT_TARGET && bound->kind >= EXPR_NUMBER && bound->kind <= EXPR_SIZE)
        return symbol_of_number(binder, bound);
    if (want != WANT_ANYTHING && gives_condition(bound) == (want == WANT_NUMBER))
        fail_misused(binder, expr, bound);
    return bound;
}
