#include "base/limits.h"
#include "language/words.h"

int shift_of(const Expr *expr, Slot slot) {
    if (slot == SLOT_BODY || (slot == SLOT_CONDITION && expr->kind != EXPR_IF))
        return 1;
    if (slot == SLOT_MOVE && has_flag(expr, STANDS_APART))
        return 1;
    return has_flag(expr, NEEDS_OUTER) ? -1 : 0;
}

unsigned needs_of(const Expr *expr) {
    const unsigned own = word_of(expr)->flags | (expr->type == TYPE_MOVE ? NEEDS_CELL : 0) |
                         (expr->counted == OF_EACH ? NEEDS_SYMBOLS : 0);
    return is_fold(expr) && !expr->move ? own | NEEDS_GROUP : own;
}

static int deepest(int levels, int operand_levels, int shift) {
    return operand_levels == 0 ? levels : max_int(levels, operand_levels - shift);
}

Expr *expr_new(Scope *scope, Expr shape) {
    if (word_of(&shape)->type == TYPE_ANY && main_operand(&shape))
        shape.type = main_operand(&shape)->type;
    else if (shape.type == TYPE_ANY)
        shape.type = word_of(&shape)->type;
    const unsigned needs = needs_of(&shape);
    Dependence depends = {.cell_levels = needs & NEEDS_OUTER ? 2 : (needs & NEEDS_CELL) != 0,
                          .order_levels = (needs & NEEDS_ORDER) != 0,
                          .on_group = needs & (NEEDS_GROUP | NEEDS_OTHER),
                          .on_for_names = shape.kind == EXPR_FOR_NAME,
                          .on_grid = needs & (NEEDS_GRID | STANDS_APART),
                          .on_other = needs & NEEDS_OTHER,
                          .heeds_order =
                              needs & (HEEDS_ORDER | NEEDS_ORDER) ||
                              (word_of(&shape)->forms & FORM_LIST && !(needs & OF_LAYOUT))};
    shape.depth = 0;
    shape.size = 1;
    for (Slot slot = 0; slot < SLOTS; slot++) {
        const Expr *operand = shape.operands[slot];
        if (!operand)
            continue;
        const Dependence inner = operand->depends;
        const int shift = shift_of(&shape, slot);
        shape.depth = max_int(shape.depth, operand->depth + is_term_type(operand->type));
        shape.size = min_int(shape.size + operand->size, MAX_MODEL_SIZE + 1);
        depends.on_for_names |= inner.on_for_names;
        depends.heeds_order |= inner.heeds_order;
        if (needs & STANDS_APART)
            continue;
        depends.cell_levels = deepest(depends.cell_levels, inner.cell_levels, shift);
        depends.order_levels = deepest(depends.order_levels, inner.order_levels, shift);
        depends.on_group |= inner.on_group;
        depends.on_other |= inner.on_other;
        depends.on_grid |= inner.on_grid;
    }
    shape.depends = depends;
    return COPY_ARRAY(scope, &shape, 1);
}
