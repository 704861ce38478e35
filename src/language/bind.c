#include "language/bind.h"

#include "base/limits.h"
#include "language/loading.h"

#include <string.h>

/* Operands can double the work at each `let`, and these nodes are real memory. */
enum { MOST_WORDS = 1 << 20 };

static const char *type_noun(ExprType type) {
    static const char *const nouns[TYPES] = {"value", "number", "condition",   "condition", "value",
                                             "side",  "shape",  "fixed shape", "region",    "piece",
                                             "clue",  "move",   "group"};
    return nouns[type];
}

static Expr word_at(const Expr *name, ExprKind kind, int number) {
    return (Expr){.kind = kind, .position = name->position, .name = name->name, .number = number};
}

/* A word whose operands are bound. What its place lacks is left to check_context(). */
static const Expr *finish(Binder *binder, Expr bound, const Depth *depth) {
    const unsigned needs = needs_of(&bound);
    check_needs(binder, bound.name, bound.position,
                needs & depth->lacks & ~(unsigned)NEEDS_OF_PLACE);
    binder->needs |= needs;
    const Slot slot = is_fold(&bound) ? SLOT_BODY : SLOT_LEFT;
    if (has_flag(&bound, OF_VALUE) && !bound.operands[slot])
        bound.operands[slot] = finish(binder, word_at(&bound, EXPR_VALUE, 0), depth);
    return expr_new(binder->scope, bound);
}

static bool sees(const Expr *name, const Statement *declaration) {
    FOR_EACH (const char *, text, name->unseen)
        if (declaration && *text == declaration->text)
            return false;
    return declaration != NULL;
}

static ExprKind clue_word(const Binder *binder, int kind, ExprType want) {
    if (want == TYPE_GROUP || want == TYPE_CLUE)
        return want == TYPE_GROUP ? EXPR_EACH_CLUE : EXPR_CLUE;
    if (want != TYPE_NUMBER && want != TYPE_VALUE)
        return EXPR_HAS_CLUE;
    const bool is_on_cell = binder->rules->clue_kinds.items[kind].placement == ON_CELL;
    return is_on_cell ? EXPR_CELL_CLUE : EXPR_GROUP_CLUE;
}

/* Of kind EXPR_NAME if no `for` has it. */
static Expr for_name(const Binder *binder, const Expr *name) {
    for (int i = 0; i < binder->ranges.count; i++)
        if (strcmp(binder->ranges.items[i].name, name->name) == 0 &&
            sees(name, binder->statement)) {
            Expr word = word_at(name, EXPR_FOR_NAME, i);
            word.type = binder->ranges.items[i].is_of_sides ? TYPE_SIDE : TYPE_NUMBER;
            return word;
        }
    return word_at(name, EXPR_NAME, 0);
}

static Expr built_in_word(const Expr *name, ExprType want) {
    Expr word = word_at(name, find_word(span_of(name->name), FORM_BARE, want), 0);
    word.type = want == TYPE_MOVE ? TYPE_MOVE : TYPE_ANY;
    return word;
}

/* The word that a name stands for, unless it is a `let` or unknown. */
static Expr look_up(Binder *binder, const Expr *name, Declared declared, ExprType want) {
    const int *indices = declared.indices;
    const bool is_symbol = sees(name, declared.statements[NAME_SYMBOL]);
    if (sees(name, declared.statements[NAME_CLUE]))
        return word_at(name, clue_word(binder, indices[NAME_CLUE], want), indices[NAME_CLUE]);
    if (!is_term_type(want))
        return built_in_word(name, want);
    if (sees(name, declared.statements[NAME_LAYER])) {
        Expr word = word_at(name, declared.layer_symbol < 0 ? EXPR_LAYER : EXPR_LAYER_HOLDS,
                            indices[NAME_LAYER]);
        word.symbol = declared.layer_symbol;
        return word;
    }
    if (is_symbol && name->after != AFTER_OTHER)
        return word_at(name, EXPR_HOLDS, indices[NAME_SYMBOL]);
    const Expr counter = for_name(binder, name);
    if (counter.kind)
        return counter;
    if (sees(name, declared.statements[NAME_PARAMETER]))
        return word_at(name, EXPR_PARAMETER, indices[NAME_PARAMETER]);
    const Expr built_in = built_in_word(name, want);
    /* The grid's sides are parameters in all but name, so a symbol does not hide them. */
    const bool is_size = (want == TYPE_NUMBER || want == TYPE_VALUE) &&
                         (built_in.kind == EXPR_HEIGHT || built_in.kind == EXPR_WIDTH);
    return is_symbol && !is_size ? word_at(name, EXPR_HOLDS, indices[NAME_SYMBOL]) : built_in;
}

/* Marks it as worth keeping once it is grounded. */
static const Expr *shared(Binder *binder, const Expr *bound) {
    Expr *marked = COPY_ARRAY(binder->scope, bound, 1);
    marked->is_let = true;
    return marked;
}

/* A `let` is read afresh wherever its name stands, and so is an operand. Uses that must come out
 * alike share their nodes. */
static const Expr *bind_definition(Binder *binder, const Statement *let, const Call *call,
                                   ExprType want, const Depth *depth) {
    /* Most definitions are what they are, and a misuse is then shown where the name stands. */
    const Expr *definition = let->first;
    const bool adapts = word_of(definition)->type == TYPE_ANY || definition->kind == EXPR_NUMBER ||
                        definition->kind == EXPR_SHAPE;
    const Call *outer = binder->call;
    binder->call = call;
    const Expr *body = bind_expr(binder, definition, adapts ? want : TYPE_ANY, depth);
    binder->call = outer;
    return shared(binder, body);
}

static void check_operand_count(const Binder *binder, const Expr *use, const Statement *let,
                                int count) {
    if (let->operands.count != count)
        fail_at(binder->scope, use->position, "`%s` takes %d operand%s, not %d", use->name,
                let->operands.count, let->operands.count == 1 ? "" : "s", count);
}

_Noreturn static void fail_circular(const Binder *binder, const Expr *use) {
    fail_at(binder->scope, use->position, "`%s` depends on itself", use->name);
}

static const Expr *bind_let(Binder *binder, const Expr *use, int index, ExprType want,
                            const Depth *depth) {
    BoundLet *let = &binder->lets[index];
    check_operand_count(binder, use, binder->rules->lets.items[index], 0);
    if (let->is_pending)
        fail_circular(binder, use);
    if (let->generation != binder->generation)
        *let = (BoundLet){.generation = binder->generation, .is_used = true};
    if (!let->bound[want]) {
        let->is_pending = true;
        let->bound[want] =
            bind_definition(binder, binder->rules->lets.items[index], NULL, want, depth);
        let->is_pending = false;
    }
    return let->bound[want];
}

static const Expr *bind_call(Binder *binder, const Expr *use, ExprType want, const Depth *depth) {
    const Declared declared = find_name(binder, use->name);
    const Statement *let = declared.statements[NAME_LET];
    if (!let) {
        Words functions = {0};
        FOR_EACH (const Statement *, each, binder->rules->lets)
            if ((*each)->operands.count > 0)
                PUSH(binder->scope, functions, (*each)->name);
        fail_unknown_function(binder->scope, use, want, functions);
    }
    check_operand_count(binder, use, let, use->arguments.count);
    for (const Call *outer = binder->call; outer; outer = outer->outer)
        if (outer->let == let)
            fail_circular(binder, use);
    binder->lets[declared.indices[NAME_LET]].is_used = true;
    const Call call = {
        let, use->arguments,
        (const Expr *(*)[TYPES])NEW_ARRAY(binder->scope, const Expr *, use->arguments.count *TYPES),
        binder->call};
    return bind_definition(binder, let, &call, want, depth);
}

/* Null if the name is no operand's. */
static const Expr *bind_operand(Binder *binder, const Expr *name, ExprType want,
                                const Depth *depth) {
    const Call *call = binder->call;
    for (int i = 0; call && i < call->arguments.count; i++) {
        if (strcmp(call->let->operands.items[i], name->name) != 0)
            continue;
        Expr argument = *call->arguments.items[i];
        argument.after = name->after;
        binder->call = call->outer;
        const Expr *bound =
            call->bound[i][want] ? call->bound[i][want] : bind_expr(binder, &argument, want, depth);
        binder->call = call;
        if (!call->bound[i][want] && argument.kind != EXPR_NAME && argument.kind != EXPR_NUMBER)
            bound = call->bound[i][want] = shared(binder, bound);
        return bound;
    }
    return NULL;
}

/* No declaration hides a side or a move where only one of those can stand. */
static Expr look_up_way(Binder *binder, const Expr *name, ExprType want) {
    const Expr counter = for_name(binder, name);
    return counter.type == TYPE_SIDE ? counter : built_in_word(name, want);
}

static const Expr *bind_name(Binder *binder, const Expr *name, ExprType want, const Depth *depth) {
    const Expr *operand = bind_operand(binder, name, want, depth);
    if (operand)
        return operand;
    const bool is_way = want == TYPE_SIDE || want == TYPE_MOVE;
    Expr word = is_way ? look_up_way(binder, name, want) : word_at(name, EXPR_NAME, 0);
    const Declared declared = find_name(binder, name->name);
    if (!word.kind && (is_term_type(want) || is_way) && sees(name, declared.statements[NAME_LET]))
        return bind_let(binder, name, declared.indices[NAME_LET], want, depth);
    if (!is_way)
        word = look_up(binder, name, declared, want);
    /* A `let` that nothing uses may stand for a move. */
    if (!word.kind && want == TYPE_ANY)
        word = built_in_word(name, TYPE_MOVE);
    if (!word.kind)
        fail_unknown_name(binder, name, want, depth);
    return finish(binder, word, depth);
}

static bool is_plainly_number(const Expr *parsed) {
    return word_of(parsed)->type == TYPE_NUMBER;
}

static ExprType wanted_of_operand(const Expr *expr, Slot slot, ExprType want) {
    const Lexeme *word = word_of(expr);
    const bool has_group = expr->kind == EXPR_COUNT_EACH || expr->kind == EXPR_GROUP_WHERE;
    if (slot == SLOT_MOVE)
        return has_group ? TYPE_GROUP : TYPE_MOVE;
    if (slot == SLOT_CONDITION)
        return is_term_type(word->type) ? TYPE_CONDITION : TYPE_TARGET;
    if (slot == SLOT_BODY && !is_term_type(expr->type))
        return TYPE_TARGET;
    if (slot != SLOT_BODY && is_fold(expr))
        return expr->kind == EXPR_SYMMETRIC ? TYPE_CLUE : TYPE_NUMBER;
    if (want == TYPE_TARGET && (expr->kind == EXPR_NOT || expr->kind == EXPR_AT))
        return TYPE_TARGET;
    if (expr->kind == EXPR_COMPARE && expr->relation <= RELATION_UNEQUAL)
        return is_plainly_number(expr->left) || is_plainly_number(expr->right) ? TYPE_NUMBER
                                                                               : TYPE_VALUE;
    if (word->takes != TYPE_ANY)
        return word->takes;
    return want == TYPE_TARGET ? TYPE_CONDITION : want == TYPE_MOVE ? TYPE_SIDE : want;
}

/* Whether it would be of another type if that were asked of it. */
static bool adapts(const Expr *bound) {
    if (bound->kind == EXPR_IF)
        return bound->right && adapts(bound->left) && adapts(bound->right);
    if (word_of(bound)->type == TYPE_ANY && !is_fold(bound))
        return adapts(main_operand(bound));
    return is_clue_value(bound) || bound->kind == EXPR_HAS_CLUE || bound->kind == EXPR_SHAPE;
}

/* The two sides of `=`, and the two branches of `if`, are of one type. */
static void unify(Binder *binder, const Expr *expr, Expr *bound, const Depth *depth) {
    const Expr *left = bound->left, *right = bound->right;
    if (!right || left->type == right->type)
        return;
    const bool right_decides = adapts(left) || (right->type == TYPE_NUMBER && !adapts(right));
    if (right_decides)
        bound->left = bind_expr(binder, expr->left, right->type, depth);
    else
        bound->right = bind_expr(binder, expr->right, left->type, depth);
}

static void check_operands(const Binder *binder, const Expr *bound, ExprType want) {
    Scope *scope = binder->scope;
    if (word_of(bound)->forms & FORM_LIST && !is_clue_value(bound->left))
        fail_at(scope, bound->left->position, "`%s` can only be compared with a clue", bound->name);
    if (bound->kind == EXPR_IF && !bound->right &&
        (want == TYPE_NUMBER || bound->left->type != TYPE_CONDITION))
        fail_at(scope, bound->position, "an `if` that gives a %s needs an `else`",
                type_noun(bound->left->type));
    if (word_of(bound)->takes == TYPE_VALUE && bound->body && bound->body->type == TYPE_CONDITION)
        fail_at(scope, bound->body->position,
                "`%s` takes a number, a shape, a region or a piece, not a condition", bound->name);
    if (bound->kind == EXPR_WAY &&
        !binder->rules->clue_kinds.items[bound->left->number].is_pointing)
        fail_at(scope, bound->left->position, "`%s` has no way, as it is not declared `pointing`",
                bound->left->name);
}

/* 1 for `line(rising)`, 0 for `line(falling)`, or else -1. */
static int slant_of(Binder *binder, const Expr *expr) {
    const Expr *name = expr->left;
    if (expr->kind != EXPR_LINE || name->kind != EXPR_NAME ||
        binder->rules->geometry.edges != EDGES_ACROSS_CELLS)
        return -1;
    return strcmp(name->name, "rising") == 0 ? 1 : strcmp(name->name, "falling") == 0 ? 0 : -1;
}

static const Expr *bind_word(Binder *binder, const Expr *expr, ExprType want, const Depth *depth) {
    if (slant_of(binder, expr) >= 0)
        return finish(binder, word_at(expr, EXPR_DIAGONAL, slant_of(binder, expr)), depth);
    Expr bound = *expr;
    /* A group comes before what is said of it. */
    const int first = has_flag(expr, STANDS_APART) ? SLOT_MOVE : 0;
    for (int i = 0; i < SLOTS; i++) {
        const Slot slot = (Slot)((first + i) % SLOTS);
        if (!expr->operands[slot])
            continue;
        const Depth inner = depth_of_operand(binder->rules, &bound, slot, depth);
        bound.operands[slot] =
            bind_expr(binder, expr->operands[slot], wanted_of_operand(expr, slot, want), &inner);
    }
    if (expr->kind == EXPR_COMPARE || expr->kind == EXPR_IF)
        unify(binder, expr, &bound, depth);
    if (expr->kind == EXPR_SHAPE && want == TYPE_FIXED_SHAPE)
        bound.type = want;
    check_operands(binder, &bound, want);
    if (expr->kind != EXPR_UNTIL)
        return finish(binder, bound, depth);
    Expr ray = *bound.move;
    if (!has_flag(&ray, IS_RAY) || ray.body)
        fail_unstoppable(binder->scope, expr->position);
    ray.body = bound.body;
    return expr_new(binder->scope, ray);
}

static const Expr *ray_of_side(Binder *binder, const Expr *side) {
    Expr ray = word_of(side)->walk ? word_at(side, side->kind, 0) : word_at(side, EXPR_RAY_TO, 0);
    ray.left = word_of(side)->walk ? NULL : side;
    ray.type = TYPE_MOVE;
    return expr_new(binder->scope, ray);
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
    const bool is_mix_up = want <= TYPE_TARGET && bound->type <= TYPE_CONDITION;
    const char *advice =
        !is_mix_up                   ? ""
        : bound->type == TYPE_NUMBER ? "; compare it, as in `(value = 3)`"
        : bound->kind == EXPR_HOLDS
            ? "; a symbol's name alone says that the current cell holds it, and `count( )` counts "
              "such cells"
            : "; `count( )` counts the cells of which a condition is true";
    fail_at(binder->scope, typed->position, "%s is a %s, but a %s is needed here%s",
            typed->kind == EXPR_NAME ? format_string(binder->scope, "`%s`", typed->name) : "this",
            type_noun(bound->type), type_noun(want), advice);
}

const Expr *bind_expr(Binder *binder, const Expr *expr, ExprType want, const Depth *depth) {
    if (!expr)
        return NULL;
    const bool has_room = ++binder->nesting <= MAX_EXPANDED_NESTING;
    /* Alone where a symbol may stand, `increasing` is a term, which a name can hide. */
    const bool is_name = expr->kind == EXPR_NAME ||
                         (expr->kind == EXPR_INCREASING && !expr->body && want == TYPE_TARGET);
    if (binder->call && ++binder->words > MOST_WORDS)
        fail_at(binder->scope, binder->statement->position,
                "the model is too large: with each `let` written out, it has over %d words",
                MOST_WORDS);
    const Expr *bound = !has_room
                            ? NULL
                            : (is_name                   ? bind_name
                               : expr->kind == EXPR_CALL ? bind_call
                                                         : bind_word)(binder, expr, want, depth);
    if (!bound || bound->depth > MAX_EXPANDED_NESTING)
        fail_at(binder->scope, expr->position,
                "with each `let` written out, this is more than %d levels deep",
                MAX_EXPANDED_NESTING);
    if (--binder->nesting == 0 && (binder->size += bound->size) > MAX_MODEL_SIZE)
        fail_at(binder->scope, expr->position,
                "the model is too large: with each `let` written out, it passes the limit of %d",
                MAX_MODEL_SIZE);
    if (want == TYPE_TARGET && has_flag(bound, NAMES_SYMBOL) && bound->type == TYPE_NUMBER)
        return symbol_of_number(binder, bound);
    if (want == TYPE_MOVE && bound->type == TYPE_SIDE)
        return ray_of_side(binder, bound);
    if (want == TYPE_VALUE
            ? !is_term_type(bound->type)
            : want != TYPE_ANY && bound->type != (want == TYPE_TARGET ? TYPE_CONDITION : want))
        fail_misused(binder, expr, bound, want);
    return bound;
}
