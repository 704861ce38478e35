#include "language/bind.h"

#include "base/limits.h"

#include <string.h>

static Expr word_at(const Expr *name, ExprKind kind, int number) {
    return (Expr){.kind = kind, .position = name->position, .name = name->name, .number = number};
}

/* A word whose operands are bound. What its place lacks is left to check_context(). */
static const Expr *finish(Binder *binder, Expr bound, const Depth *depth) {
    const unsigned needs = needs_of(&bound);
    check_needs(binder, bound.name, bound.position,
                needs & depth->lacks & ~(unsigned)NEEDS_OF_PLACE);
    binder->uses_regions |= needs & NEEDS_REGIONS;
    const Slot slot = is_fold(&bound) ? SLOT_BODY : SLOT_LEFT;
    if (has_flag(&bound, OF_VALUE) && !bound.operands[slot])
        bound.operands[slot] = finish(binder, word_at(&bound, EXPR_VALUE, 0), depth);
    return expr_new(binder->scope, bound);
}

static const Expr *bind_let(Binder *binder, const Expr *use, int index, ExprType want,
                            const Depth *depth) {
    BoundLet *let = &binder->lets[index];
    if (let->is_pending)
        fail_at(binder->scope, use->position, "`%s` depends on itself", use->name);
    if (let->generation != binder->generation)
        *let = (BoundLet){.generation = binder->generation, .is_used = true};
    if (!let->bound[want]) {
        let->is_pending = true;
        /* Most definitions are what they are, and a misuse is then shown where the name stands. */
        const Expr *definition = binder->rules->lets.items[index]->first;
        const bool adapts =
            word_of(definition)->type == TYPE_ANY || definition->kind == EXPR_NUMBER;
        const Expr *body = bind_expr(binder, definition, adapts ? want : TYPE_ANY, depth);
        Expr *marked = COPY_ARRAY(binder->scope, body, 1);
        marked->is_let = true;
        let->bound[want] = marked;
        let->is_pending = false;
    }
    return let->bound[want];
}

static bool sees(const Expr *name, const Statement *declaration) {
    FOR_EACH (const char *, text, name->unseen)
        if (declaration && *text == declaration->text)
            return false;
    return declaration != NULL;
}

static ExprKind clue_word(const Binder *binder, int kind, ExprType want) {
    if (want != TYPE_NUMBER)
        return want == TYPE_GROUP ? EXPR_EACH_CLUE : EXPR_HAS_CLUE;
    const bool is_on_cell = binder->rules->clue_kinds.items[kind].placement == ON_CELL;
    return is_on_cell ? EXPR_CELL_CLUE : EXPR_GROUP_CLUE;
}

/* The word that a name stands for, unless it is a `let` or unknown. */
static Expr look_up(Binder *binder, const Expr *name, Declared declared, ExprType want) {
    const int *indices = declared.indices;
    const ExprKind built_in = find_word(span_of(name->name), FORM_BARE, want);
    const bool is_symbol = sees(name, declared.statements[NAME_SYMBOL]);
    if (sees(name, declared.statements[NAME_CLUE]) && (is_term_type(want) || want == TYPE_GROUP))
        return word_at(name, clue_word(binder, indices[NAME_CLUE], want), indices[NAME_CLUE]);
    if (!is_term_type(want))
        return word_at(name, EXPR_NAME, 0);
    if (is_symbol && name->after != AFTER_OTHER)
        return word_at(name, EXPR_HOLDS, indices[NAME_SYMBOL]);
    for (int i = 0; i < binder->ranges.count; i++)
        if (strcmp(binder->ranges.items[i].name, name->name) == 0 && sees(name, binder->statement))
            return word_at(name, EXPR_FOR_NAME, i);
    if (sees(name, declared.statements[NAME_PARAMETER]))
        return word_at(name, EXPR_PARAMETER, indices[NAME_PARAMETER]);
    /* The sides are parameters in all but name, so a symbol does not hide them. */
    if (is_symbol && !(want == TYPE_NUMBER && (built_in == EXPR_HEIGHT || built_in == EXPR_WIDTH)))
        return word_at(name, EXPR_HOLDS, indices[NAME_SYMBOL]);
    return word_at(name, built_in, 0);
}

static const Expr *bind_name(Binder *binder, const Expr *name, ExprType want, const Depth *depth) {
    const Declared declared = find_name(binder, name->name);
    if (is_term_type(want) && sees(name, declared.statements[NAME_LET]))
        return bind_let(binder, name, declared.indices[NAME_LET], want, depth);
    const Expr word = look_up(binder, name, declared, want);
    if (word.kind == EXPR_NAME)
        fail_unknown_name(binder, name, want, depth);
    return finish(binder, word, depth);
}

static ExprType wanted_of_operand(const Expr *expr, Slot slot, ExprType want) {
    const ExprType takes = word_of(expr)->takes;
    if (slot == SLOT_CONDITION || slot == SLOT_MOVE)
        return slot == SLOT_MOVE ? TYPE_MOVE : TYPE_CONDITION;
    if (slot == SLOT_BODY || is_fold(expr))
        return slot != SLOT_BODY ? TYPE_NUMBER : is_fold(expr) ? takes : TYPE_TARGET;
    return takes != TYPE_ANY ? takes : want == TYPE_TARGET ? TYPE_CONDITION : want;
}

static const Expr *bind_word(Binder *binder, const Expr *expr, ExprType want, const Depth *depth) {
    Expr bound = *expr;
    for (Slot slot = 0; slot < SLOTS; slot++) {
        if (!expr->operands[slot])
            continue;
        const Depth inner = depth_of_operand(expr, slot, depth);
        bound.operands[slot] =
            bind_expr(binder, expr->operands[slot], wanted_of_operand(expr, slot, want), &inner);
    }
    if (word_of(expr)->forms & FORM_LIST && !is_clue_value(bound.left))
        fail_at(binder->scope, bound.left->position, "`%s` can only be compared with a clue",
                expr->name);
    if (expr->kind == EXPR_IF && !expr->right && want == TYPE_NUMBER)
        fail_at(binder->scope, expr->position, "an `if` that gives a number needs an `else`");
    return finish(binder, bound, depth);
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

_Noreturn static void fail_misused(const Binder *binder, const Expr *typed, const Expr *bound,
                                   ExprType want) {
    static const char *const nouns[TYPES] = {"",     "number", "condition", "condition",
                                             "side", "move",   "group"};
    const char *advice =
        bound->type == TYPE_NUMBER ? "; compare it, as in `(value = 3)`"
        : bound->kind == EXPR_HOLDS
            ? "; a symbol's name alone says that the current cell holds it, and `count( )` counts "
              "such cells"
            : "; `count( )` counts the cells of which a condition is true";
    fail_at(binder->scope, typed->position, "%s is a %s, but a %s is needed here%s",
            typed->kind == EXPR_NAME ? format_string(binder->scope, "`%s`", typed->name) : "this",
            nouns[bound->type], nouns[want], advice);
}

const Expr *bind_expr(Binder *binder, const Expr *expr, ExprType want, const Depth *depth) {
    if (!expr)
        return NULL;
    const bool has_room = ++binder->nesting <= MAX_EXPANDED_NESTING;
    /* Alone where a symbol may stand, `increasing` is a term, which a name can hide. */
    const bool is_name =
        expr->kind == EXPR_NAME || (expr->kind == EXPR_INCREASING && want == TYPE_TARGET);
    const Expr *bound =
        has_room ? (is_name ? bind_name : bind_word)(binder, expr, want, depth) : NULL;
    if (!bound || bound->depth > MAX_EXPANDED_NESTING)
        fail_at(binder->scope, expr->position,
                "with each `let` written out, this is more than %d levels deep",
                MAX_EXPANDED_NESTING);
    if (--binder->nesting == 0 && (binder->size += bound->size) > MAX_MODEL_SIZE)
        fail_at(binder->scope, expr->position,
                "the model is too large: with each `let` written out, it passes the limit of %d",
                MAX_MODEL_SIZE);
    if (want == TYPE_TARGET && has_flag(bound, NAMES_SYMBOL))
        return symbol_of_number(binder, bound);
    if (want != TYPE_ANY && bound->type != (want == TYPE_TARGET ? TYPE_CONDITION : want))
        fail_misused(binder, expr, bound, want);
    return bound;
}
