#include "language/counts_only.h"

static bool is_symbol(const Expr *expr) {
    return !expr || expr->kind == EXPR_NAME || expr->kind == EXPR_NUMBER;
}

static bool is_arithmetic(const Expr *expr) {
    if (is_symbol(expr))
        return true;
    return expr->kind >= EXPR_NEGATE && expr->kind <= EXPR_DIVIDE && expr->kind != EXPR_ABS &&
           is_arithmetic(expr->left) && is_arithmetic(expr->right);
}

static bool is_count(const Expr *test) {
    return test->kind == EXPR_AMOUNT && test->left && is_arithmetic(test->left) &&
           is_symbol(test->body) && !test->move;
}

static bool is_of_first_release(const Statement *statement) {
    bool is_old = statement->ranges.count == 0 && statement->moves.count <= 1;
    FOR_EACH (const Shape, shape, statement->shapes)
        is_old &= shape->kind != SHAPE_CELL && shape->kind != SHAPE_CLUE;
    FOR_EACH (const MoveSyntax, move, statement->moves)
        is_old &= move->kind >= MOVE_ORTHOGONAL && move->kind <= MOVE_KNIGHT;
    FOR_EACH (const Expr *, test, statement->tests)
        is_old &= is_count(*test);
    if (statement->kind == STATEMENT_EACH || statement->kind == STATEMENT_AROUND)
        return is_old && is_symbol(statement->first);
    return statement->kind <= STATEMENT_SYMBOLS || statement->kind == STATEMENT_DISTINCT;
}

bool has_only_counts(Statements statements) {
    FOR_EACH (const Statement *, statement, statements)
        if (!is_of_first_release(*statement))
            return false;
    return true;
}
