#include "language/ground/amounts.h"

#include "language/ground/evaluate.h"

void check_amount(Values *values, const Expr *amount) {
    const Expr *bound = amount->left;
    if (bound && is_known(bound) && !bound->depends.on_for_names && evaluate(values, bound) < 0)
        fail_at(values->scope, bound->position, "an amount cannot be negative, and this is %lld",
                evaluate(values, bound));
}

static bool counts_a_symbol(const Expr *fold, ExprKind kind) {
    return fold->kind == kind && !fold->move &&
           (fold->counted != OF_BODY || fold->body->kind == EXPR_HOLDS);
}

static Relation mirrored(Relation relation) {
    static const Relation mirrors[] = {
        [RELATION_EQUAL] = RELATION_EQUAL,      [RELATION_UNEQUAL] = RELATION_UNEQUAL,
        [RELATION_BELOW] = RELATION_ABOVE,      [RELATION_ABOVE] = RELATION_BELOW,
        [RELATION_AT_MOST] = RELATION_AT_LEAST, [RELATION_AT_LEAST] = RELATION_AT_MOST};
    return mirrors[relation];
}

bool is_count_test(Values *values, const Symbols *symbols, const Expr *test, CountTest *count) {
    const bool compares = test->kind == EXPR_COMPARE && test->relation != RELATION_UNEQUAL;
    const Expr *fold = test;
    if (counts_a_symbol(test, EXPR_AMOUNT)) {
        check_amount(values, test);
        *count = (CountTest){.relation = test->relation, .bound = test->left};
    } else if (compares && counts_a_symbol(test->left, EXPR_COUNT)) {
        fold = test->left;
        *count = (CountTest){.relation = test->relation, .bound = test->right};
    } else if (compares && counts_a_symbol(test->right, EXPR_COUNT)) {
        fold = test->right;
        *count = (CountTest){.relation = mirrored(test->relation), .bound = test->left};
    } else {
        return false;
    }
    count->symbol = fold->counted == OF_EACH   ? EACH_SYMBOL
                    : fold->counted == OF_SAME ? SAME_SYMBOL
                                               : symbol_of(values, symbols, fold->body);
    return true;
}

bool fit_amount(const CountTest *count, long long bound, Amount *amount) {
    const Relation relation = count->relation;
    const int near = bound < -1 ? -1 : bound < UNBOUNDED ? (int)bound : UNBOUNDED;
    *amount =
        (Amount){.centre = NO_SITE, .when = ANY_SYMBOL, .symbol = count->symbol, .most = UNBOUNDED};
    if (relation != RELATION_BELOW && relation != RELATION_AT_MOST)
        amount->least = max_int(0, min_int(near + (relation == RELATION_ABOVE), UNBOUNDED));
    if (relation != RELATION_ABOVE && relation != RELATION_AT_LEAST)
        amount->most = near - (relation == RELATION_BELOW);
    return amount->most >= 0;
}
