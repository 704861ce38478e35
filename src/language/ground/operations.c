/* The meanings of arithmetic and logic. What a constant condition rules out is never grounded. */
#include "formula/operators/site.h"
#include "language/ground/evaluate.h"
#include "language/ground/folds.h"
#include "language/ground/grounder.h"
#include "language/ground/meanings.h"

static const Term *divide(Grounder *grounder, const Expr *expr, const Term *left,
                          const Term *right) {
    if (expr->kind == EXPR_DIVIDE)
        fail_at(grounder->scope, expr->position,
                "`/` divides numbers that are known before solving; did you mean `div`?");
    if (!is_fixed(right))
        fail_at(grounder->scope, expr->position,
                "`%s` divides by a number that is known before solving", expr->name);
    check_divisor(grounder->scope, expr, right->range.least);
    return (expr->kind == EXPR_DIV ? term_div : term_mod)(grounder->terms, left,
                                                          right->range.least);
}

/* A sum or a product may overflow for now, as a comparison may yet bound it. */
static const Term *apply(Grounder *grounder, const Expr *expr, const Term *left,
                         const Term *right) {
    const Term *operands[] = {left, right};
    switch (expr->kind) {
    case EXPR_NEGATE:
        return term_sum(grounder->terms, operands, (const long long[]){-1}, 1);
    case EXPR_ADD:
        return term_sum(grounder->terms, operands, NULL, 2);
    case EXPR_SUBTRACT:
        return term_sum(grounder->terms, operands, (const long long[]){1, -1}, 2);
    case EXPR_MULTIPLY:
        return term_product(grounder->terms, operands, 2);
    default:
        break;
    }
    if (may_overflow(left) || may_overflow(right))
        fail_overflow(grounder->scope, expr);
    if (expr->right)
        return divide(grounder, expr, left, right);
    return (expr->kind == EXPR_ABS ? term_abs : term_isqrt)(grounder->terms, left);
}

Grounded ground_arithmetic(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Grounded zero = with_value(grounder, constant(grounder, 0));
    const Grounded left = ground_expr(grounder, expr->left, frame);
    const Grounded right = expr->right ? ground_expr(grounder, expr->right, frame) : zero;
    const Term *has_value = expr->kind == EXPR_ISQRT
                                ? compare(grounder, expr, left, RELATION_AT_LEAST, zero)
                                : both(grounder, left.has_value, right.has_value);
    if (is_zero(has_value))
        return no_value(grounder);
    if (!is_constant(left.term) || !is_constant(right.term))
        return (Grounded){apply(grounder, expr, left.term, right.term), has_value};
    const long long result =
        calculate(grounder->scope, expr, left.term->range.least, right.term->range.least);
    return (Grounded){constant(grounder, result), has_value};
}

Grounded ground_comparison(Grounder *grounder, const Expr *expr, const Frame *frame) {
    for (int side = 0; side < 2 && expr->relation == RELATION_EQUAL && frame->outer == frame;
         side++) {
        const Term *counted = fold_equals(grounder, side ? expr->right : expr->left,
                                          side ? expr->left : expr->right, frame);
        if (counted)
            return with_value(grounder, counted);
    }
    const Grounded left = ground_expr(grounder, expr->left, frame);
    const Grounded right = ground_expr(grounder, expr->right, frame);
    return with_value(grounder, compare(grounder, expr, left, expr->relation, right));
}

Grounded ground_not(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Term *condition = ground_condition(grounder, expr->left, frame);
    return with_value(grounder, negation(grounder, condition));
}

/* Adds the parts of a chain of `and` or of `or`. False once a constant decides it. */
static bool add_parts(Grounder *grounder, const Expr *chain, const Frame *frame) {
    for (int side = 0; side < 2; side++) {
        const Expr *operand = side ? chain->right : chain->left;
        if (operand->kind == chain->kind && !operand->is_let) {
            if (!add_parts(grounder, operand, frame))
                return false;
            continue;
        }
        const Term *part = ground_condition(grounder, operand, frame);
        if (!is_fixed(part))
            PUSH(grounder->scratch, grounder->parts, part);
        else if (is_true(part) == (chain->kind == EXPR_OR))
            return false;
    }
    return true;
}

/* What one condition comes to where the other holds, if that says what its site holds. */
static const Term *settled_by(Grounder *grounder, const Term *test, const Term *given) {
    const Term *subject = is_within(test) ? test->operands[0] : test;
    if (!is_holds(given) || !(is_holds(test) || is_value(subject)) ||
        subject->constants[0] != given->constants[0])
        return test;
    if (is_holds(test))
        return constant(grounder, test == given);
    const long long value = subject->range.least + given->constants[1];
    const Range bounds = is_within(test) ? bounds_of_within(test) : (Range){1, 1};
    return constant(grounder, bounds.least <= value && value <= bounds.most);
}

static const Term *conjunction(Grounder *grounder, const Term *const *parts, int count) {
    if (count != 2)
        return term_and(grounder->terms, parts, count);
    const Term *second = settled_by(grounder, parts[1], parts[0]);
    return both(grounder, settled_by(grounder, parts[0], second), second);
}

Grounded ground_junction(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const bool is_or = expr->kind == EXPR_OR;
    const int start = grounder->parts.count;
    RESERVE(grounder->scratch, grounder->parts, 1);
    const bool is_open = add_parts(grounder, expr, frame);
    const Term *const *parts = grounder->parts.items + start;
    const int count = grounder->parts.count - start;
    const Term *term = !is_open || count == 0 ? constant(grounder, is_or != is_open)
                       : count == 1           ? parts[0]
                       : is_or                ? term_or(grounder->terms, parts, count)
                                              : conjunction(grounder, parts, count);
    grounder->parts.count = start;
    return with_value(grounder, term);
}

Grounded ground_if(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Term *condition = ground_condition(grounder, expr->condition, frame);
    Grounded then = with_value(grounder, constant(grounder, 1)), otherwise = then;
    if (!is_zero(condition))
        then = ground_expr(grounder, expr->left, frame);
    if (!is_true(condition) && expr->right)
        otherwise = ground_expr(grounder, expr->right, frame);
    if (!expr->right)
        return with_value(grounder, implies(grounder, condition, then.term));
    return (Grounded){term_if(grounder->terms, condition, then.term, otherwise.term),
                      term_if(grounder->terms, condition, then.has_value, otherwise.has_value)};
}
