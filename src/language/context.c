/* Checks that each word has what it speaks of. */
#include "language/bind.h"

static const struct {
    unsigned need;
    const char *fault;
} faults[] = {
    {NEEDS_SYMBOLS, "needs symbols, and these rules have none"},
    {NEEDS_LINES, "needs `lines between cells` or `lines around cells`"},
    {NEEDS_LINKS, "needs `lines between cells`"},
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

Depth depth_of_operand(const Expr *expr, Slot slot, const Depth *depth) {
    const int shift = shift_of(expr, slot);
    if (shift <= 0)
        return shift == 0 ? *depth : *depth->outer;
    const unsigned kept = depth->lacks & ~(unsigned)(NEEDS_CELL | NEEDS_OUTER | NEEDS_ORDER);
    return (Depth){kept | (depth->lacks & NEEDS_CELL ? NEEDS_OUTER : 0) |
                       (is_fold(expr) ? 0 : NEEDS_ORDER),
                   depth};
}

static void check_clue_value(Binder *binder, const Expr *expr, bool as_list) {
    ClueUse *use = &binder->clue_uses[expr->number];
    use->as_list |= as_list;
    if (!as_list && !use->as_number)
        use->as_number = expr;
    bool has_value = expr->kind == EXPR_CELL_CLUE;
    FOR_EACH (const Expr *, group, binder->statement->groups)
        has_value |= (*group)->kind == EXPR_EACH_CLUE && (*group)->number == expr->number;
    if (!has_value)
        fail_in_rule(binder, expr->name, expr->position,
                     format_string(binder->scope, "has a value only under `each %s`", expr->name));
}

static void check_word(Binder *binder, const Expr *expr, const Depth *depth, bool as_list) {
    if (!expr || is_known(expr))
        return;
    if (depth->lacks & NEEDS_GRID)
        fail_in_rule(binder, expr->name, expr->position,
                     "depends on cells or clues, but only parameters and the size may stand here");
    if (is_clue_value(expr))
        check_clue_value(binder, expr, as_list);
    check_needs(binder, expr->name, expr->position, needs_of(expr) & depth->lacks);
    for (Slot slot = 0; slot < SLOTS; slot++) {
        const Depth inner = depth_of_operand(expr, slot, depth);
        check_word(binder, expr->operands[slot], &inner,
                   slot == SLOT_LEFT && word_of(expr)->forms & FORM_LIST);
    }
}

void check_context(Binder *binder, const Expr *expr, const Depth *depth) {
    check_word(binder, expr, depth, false);
}
