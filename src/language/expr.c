#include "language/expr.h"

#include "base/limits.h"

int list_operands(const Expr *expr, Operand operands[MOST_OPERANDS]) {
    const MoveSyntax *move = expr->move ? expr->move : &(MoveSyntax){0};
    const Operand all[MOST_OPERANDS] = {{expr->condition, is_fold(expr)},
                                        {expr->left, expr->kind == EXPR_CENTRE ? -1 : 0},
                                        {expr->right, 0},
                                        {expr->body, 1},
                                        {move->rows, 0},
                                        {move->columns, 0},
                                        {move->until, 1}};
    int count = 0;
    for (int i = 0; i < MOST_OPERANDS; i++)
        if (all[i].expr)
            operands[count++] = all[i];
    return count;
}

static Dependence own_dependence(const Expr *expr) {
    const bool is_of_cell = expr->kind >= EXPR_HOLDS && expr->kind <= EXPR_CENTRE;
    return (Dependence){.cell_levels = is_of_cell || expr->move,
                        .order_levels = expr->kind == EXPR_POSITION ||
                                        (expr->move && expr->move->kind == MOVE_BEFORE),
                        .on_group = expr->kind == EXPR_GROUP_CLUE || (is_fold(expr) && !expr->move),
                        .on_for_names = expr->kind == EXPR_FOR_NAME};
}

static int deepest(int levels, int operand_levels, int shift) {
    return operand_levels == 0 ? levels : max_int(levels, operand_levels - shift);
}

Expr *expr_new(Scope *scope, Expr shape) {
    Operand operands[MOST_OPERANDS];
    Dependence depends = own_dependence(&shape);
    shape.depth = 0;
    shape.size = 1;
    for (int i = list_operands(&shape, operands) - 1; i >= 0; i--) {
        const Expr *operand = operands[i].expr;
        const Dependence inner = operand->depends;
        shape.depth = max_int(shape.depth, operand->depth + 1);
        shape.size = min_int(shape.size + operand->size, MAX_MODEL_SIZE + 1);
        depends.cell_levels = deepest(depends.cell_levels, inner.cell_levels, operands[i].shift);
        depends.order_levels = deepest(depends.order_levels, inner.order_levels, operands[i].shift);
        depends.on_group |= inner.on_group;
        depends.on_for_names |= inner.on_for_names;
    }
    shape.depends = depends;
    return COPY_ARRAY(scope, &shape, 1);
}
