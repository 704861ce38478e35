/* `if`: one of two numbers. Between conditions it is logic, and between constants a sum. */
#include "formula/drawn/sets.h"
#include "formula/lowering.h"
#include "formula/operators/operators.h"
#include "formula/operators/summands.h"

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const Range condition = evaluate_term(evaluation, term->operands[0]);
    if (condition.least == condition.most)
        return evaluate_term(evaluation, term->operands[condition.least ? 1 : 2]);
    const Range a = evaluate_term(evaluation, term->operands[1]);
    const Range b = evaluate_term(evaluation, term->operands[2]);
    const Range either = {a.least < b.least ? a.least : b.least, a.most > b.most ? a.most : b.most};
    return range_magnitude(either) < MOST_MAGNITUDE ? either : (Range){-LLONG_MAX, LLONG_MAX};
}

static void lower(Lowering *lowering, const Term *term, Linear *result) {
    const int condition = lower_condition(lowering, term->operands[0]);
    VECTOR(Alternative) alternatives = {0};
    for (int branch = 1; branch <= 2; branch++) {
        const int taken = branch == 1 ? condition : -condition;
        if (taken == FALSE_LITERAL)
            continue;
        const Number *number = lower_to_number(lowering, term->operands[branch]);
        for (int i = 0; i < number->count; i++) {
            const Alternative *inner = &number->alternatives[i];
            const int literal = define_and(lowering, LITERALS(taken, inner->literal));
            PUSH(lowering->scope, alternatives, (Alternative){inner->value, literal});
        }
    }
    linear_add(lowering, result, 1, number_of(lowering, alternatives.items, alternatives.count));
}

static const Operator choice = {.name = "if",
                                .image = image_in_place,
                                .ignores_layout = true,
                                .evaluate = evaluate,
                                .lower_number = lower};

static int lower_within(Lowering *lowering, const Term *term, Range bounds) {
    const Term *then = term->operands[1];
    const long long otherwise = term->operands[2]->range.least;
    const int condition = lower_condition(lowering, term->operands[0]),
              fits = then->op->lower_within(lowering, then, bounds);
    return bounds.least <= otherwise && otherwise <= bounds.most
               ? define_or(lowering, LITERALS(-condition, fits))
               : define_and(lowering, LITERALS(condition, fits));
}

static void require_branch_within(Lowering *lowering, const Term *term, Range bounds, int guard) {
    const Term *then = term->operands[1];
    const long long otherwise = term->operands[2]->range.least;
    const int condition = lower_condition(lowering, term->operands[0]);
    if (otherwise < bounds.least || otherwise > bounds.most)
        require_clause(lowering, guard, &condition, 1);
    then->op->require_within(lowering, then, bounds,
                             define_and(lowering, LITERALS(guard, condition)));
}

/* A sum over a set is cheaper to bound than to compute, so bounds pass through to it. The other
 * branch is a constant in its range, so they stay in that. */
static const Operator choice_of_sum = {.name = "if",
                                       .image = image_in_place,
                                       .ignores_layout = true,
                                       .evaluate = evaluate,
                                       .lower_number = lower,
                                       .lower_within = lower_within,
                                       .require_within = require_branch_within};

static const Term *choose_condition(Terms *terms, const Term *const *operands) {
    const Term *condition = operands[0], *then = operands[1], *otherwise = operands[2];
    const Term *fails = term_not(terms, condition);
    if (is_fixed(otherwise) && !otherwise->range.least)
        return term_and(terms, (const Term *[]){condition, then}, 2);
    if (is_fixed(then) && !then->range.least)
        return term_and(terms, (const Term *[]){fails, otherwise}, 2);
    const Term *first = term_or(terms, (const Term *[]){fails, then}, 2);
    const Term *second = term_or(terms, (const Term *[]){condition, otherwise}, 2);
    return term_and(terms, (const Term *[]){first, second}, 2);
}

static bool is_modest_constant(const Term *term) {
    return is_fixed(term) && range_magnitude(term->range) < MOST_MAGNITUDE / 4;
}

const Term *term_if(Terms *terms, const Term *condition, const Term *then, const Term *otherwise) {
    if (is_fixed(condition) || then == otherwise)
        return condition->range.least ? then : otherwise;
    const Term *operands[] = {condition, then, otherwise};
    if (is_condition(then) && is_condition(otherwise))
        return choose_condition(terms, operands);
    if (is_modest_constant(then) && is_modest_constant(otherwise))
        return term_sum(terms, (const Term *[]){condition, otherwise},
                        (const long long[]){then->range.least - otherwise->range.least, 1}, 2);
    const bool passes_bounds = is_set_sum(then) && is_fixed(otherwise) &&
                               then->range.least <= otherwise->range.least &&
                               otherwise->range.least <= then->range.most;
    return term_make(terms, (Term){.op = passes_bounds ? &choice_of_sum : &choice,
                                   .operand_count = 3,
                                   .operands = operands});
}
