/* Checks that each word has what it speaks of. */
#include "language/bind.h"

static const struct {
    unsigned need;
    const char *fault;
} faults[] = {
    {NEEDS_SYMBOLS, "needs symbols, and these rules have none"},
    {NEEDS_LINES, "needs `lines between cells` or `lines around cells`"},
    {NEEDS_LINKS, "needs `lines between cells`"},
    {NEEDS_PIECES, "needs the statement `pieces`"},
    {NEEDS_FLAT, "speaks of shape, which has no meaning where a side wraps"},
    {NEEDS_OTHER, "only has a meaning in the tests of `each two`"},
    {NEEDS_OUTER, "only has a meaning in an `around` rule, or where there is a current cell one "
                  "level further out"},
    {NEEDS_CELL, "needs a current cell, and there is none here; try `all of ( )`, `count( )` or "
                 "`each cell`"},
    {NEEDS_ORDER, "needs a cell that is drawn from a group, as after `of` or in `count( )`"},
    {NEEDS_GROUP, "speaks of the statement's group, which is not known yet here; name the cells "
                  "with `in` and a move"},
};

/* A word of a `let` may be right in one rule and wrong in another. */
_Noreturn static void fail_in_rule(const Binder *binder, const char *name, Position position,
                                   const char *fault) {
    Scope *scope = binder->scope;
    const Position rule = binder->statement->position;
    const bool is_elsewhere = rule.file != position.file || rule.line != position.line;
    fail_at(scope, position, "%s %s%s", name ? format_string(scope, "`%s`", name) : "this", fault,
            is_elsewhere ? format_string(scope, " (in the rule at %s:%lld)", rule.file, rule.line)
                         : "");
}

void check_needs(const Binder *binder, const char *name, Position position, unsigned unmet) {
    for (int i = 0; unmet && i < COUNT_OF(faults); i++)
        if (unmet & faults[i].need)
            fail_in_rule(binder, name, position, faults[i].fault);
}

Depth depth_under_each(const Rules *rules, Exprs groups, unsigned lacks) {
    Depth depth = {lacks | NEEDS_ORDER | NEEDS_OUTER, NULL, groups};
    FOR_EACH (const Expr *, group, groups)
        depth.lacks |= is_one_cell(rules, *group) ? 0 : NEEDS_CELL;
    return depth;
}

static Depth depth_apart(const Rules *rules, const Expr *expr, Slot slot, const Depth *depth) {
    const unsigned lacks = (depth->lacks & ~(unsigned)NEEDS_OF_PLACE) | NEEDS_OTHER;
    if (word_of(expr)->forms & FORM_AREA)
        return (Depth){lacks | NEEDS_OUTER | NEEDS_ORDER | NEEDS_GROUP, depth, {0}};
    if (slot == SLOT_MOVE)
        return (Depth){lacks, depth, {0}};
    const Exprs groups = {(const Expr **)&expr->move, 1, 1};
    Depth under = expr->kind == EXPR_COUNT_EACH ? depth_under_each(rules, groups, lacks)
                                                : (Depth){lacks | NEEDS_OUTER, NULL, groups};
    under.outer = depth;
    return under;
}

Depth depth_of_operand(const Rules *rules, const Expr *expr, Slot slot, const Depth *depth) {
    if (has_flag(expr, STANDS_APART))
        return depth_apart(rules, expr, slot, depth);
    if (word_of(expr)->type == TYPE_GROUP)
        return (Depth){depth->lacks | NEEDS_OF_PLACE, depth, {0}};
    if (expr->kind == EXPR_OTHER && depth->groups.count > 0 &&
        is_one_cell(rules, depth->groups.items[0]))
        return (Depth){depth->lacks | NEEDS_OUTER | NEEDS_ORDER, depth, depth->groups};
    const int shift = shift_of(expr, slot);
    if (shift <= 0)
        return shift == 0 ? *depth : *depth->outer;
    const unsigned kept = depth->lacks & ~(unsigned)(NEEDS_CELL | NEEDS_OUTER | NEEDS_ORDER);
    return (Depth){kept | (depth->lacks & NEEDS_CELL ? NEEDS_OUTER : 0) |
                       (is_fold(expr) || expr->kind == EXPR_MOVE_WHERE ? 0 : NEEDS_ORDER),
                   depth, depth->groups};
}

/* `reader` is the word that takes it as a list, or null. */
static void check_clue_value(Binder *binder, const Expr *expr, const Depth *depth,
                             const Expr *reader) {
    ClueUse *use = &binder->clue_uses[expr->number];
    const Expr **first = !reader                          ? &use->as_number
                         : has_flag(reader, LISTS_SHAPES) ? &use->as_shapes
                                                          : &use->as_list;
    *first = *first ? *first : expr;
    bool has_value = expr->kind == EXPR_CELL_CLUE;
    FOR_EACH (const Expr *, group, depth->groups)
        has_value |= base_group(*group)->kind == EXPR_EACH_CLUE &&
                     base_group(*group)->number == expr->number;
    if (!has_value)
        fail_in_rule(binder, expr->name, expr->position,
                     format_string(binder->scope, "has a value only under `each %s`", expr->name));
}

/* There `lines` needs no cell. */
static bool is_at_corner(const Rules *rules, const Depth *depth) {
    bool is = depth->groups.count > 0 && rules->geometry.edges != EDGES_BETWEEN_CELLS;
    FOR_EACH (const Expr *, each, depth->groups) {
        const Expr *group = base_group(*each);
        is = is && group->kind == EXPR_EACH_CLUE &&
             rules->clue_kinds.items[group->number].placement == ON_CORNER;
    }
    return is;
}

static void check_word(Binder *binder, const Expr *expr, const Depth *depth, const Expr *reader) {
    if (!expr || is_known(expr))
        return;
    if (depth->lacks & NEEDS_GRID)
        fail_in_rule(binder, expr->name, expr->position,
                     "depends on cells or clues, but only parameters and the size may stand here");
    if (is_clue_value(expr))
        check_clue_value(binder, expr, depth, reader);
    if (expr->kind != EXPR_LINES || expr->left || !is_at_corner(binder->rules, depth))
        check_needs(binder, expr->name, expr->position, needs_of(expr) & depth->lacks);
    for (Slot slot = 0; slot < SLOTS; slot++) {
        const Expr *operand = expr->operands[slot];
        if (!operand)
            continue;
        const Depth inner = depth_of_operand(binder->rules, expr, slot, depth);
        check_word(binder, operand, &inner,
                   slot == SLOT_LEFT && word_of(expr)->forms & FORM_LIST ? expr : NULL);
    }
}

void check_context(Binder *binder, const Expr *expr, const Depth *depth) {
    check_word(binder, expr, depth, NULL);
}
