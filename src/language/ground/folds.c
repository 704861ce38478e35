#include "language/ground/folds.h"

#include "language/ground/moves.h"

Fold fold_open(Grounder *grounder, const Expr *expr, const Frame *frame) {
    return (Fold){grounder, expr, frame, members_of_fold(grounder, expr, frame)};
}

void fold_close(Fold *fold) {
    release_members(fold->grounder, &fold->members);
}

Grounded fold_body(Fold *fold, int index) {
    Grounder *grounder = fold->grounder;
    const Expr *expr = fold->expr;
    const Frame inner = {fold->members.cells[index], fold->frame, &fold->members, index};
    const Term *one = constant(grounder, 1);
    const Term *is_wanted =
        expr->condition ? ground_condition(grounder, expr->condition, &inner) : one;
    if (is_zero(is_wanted))
        return no_value(grounder);
    const Grounded body =
        expr->body ? ground_expr(grounder, expr->body, &inner) : (Grounded){one, one};
    return (Grounded){body.term, both(grounder, is_wanted, body.has_value)};
}

static bool is_of_one_cell(const Expr *expr) {
    return !expr || (expr->depends.cell_levels <= 1 && expr->depends.order_levels == 0);
}

bool speaks_of_one_cell(const Expr *fold) {
    return is_of_one_cell(fold->body) && is_of_one_cell(fold->condition);
}
