/* Hands each term to its operator, once, and turns what comes back into the form that was asked. */
#include "formula/counts.h"
#include "formula/drawn/drawn.h"
#include "formula/machine.h"

static void make_room_for(Lowering *lowering, const Term *term) {
    if (lowering->keeps_premises)
        PUSH(lowering->scope, lowering->lowered_terms, term->id);
    if (term->set && assumed_extent(lowering))
        PUSH(lowering->scope, lowering->drawn->lowered, term->id);
    while (lowering->literals.count <= term->id) {
        PUSH(lowering->scope, lowering->literals, 0);
        PUSH(lowering->scope, lowering->linears, NULL);
        PUSH(lowering->scope, lowering->numbers, NULL);
    }
}

void forget_term(Lowering *lowering, int id) {
    lowering->literals.items[id] = 0;
    lowering->linears.items[id] = NULL;
    lowering->numbers.items[id] = NULL;
}

void set_linear(Lowering *lowering, const Term *number, const Linear *linear) {
    make_room_for(lowering, number);
    lowering->linears.items[number->id] = linear;
}

void begin_lowering_premise(Lowering *lowering) {
    FOR_EACH (const int, id, lowering->lowered_terms)
        forget_term(lowering, *id);
    lowering->lowered_terms.count = 0;
    lowering->keeps_premises = true;
    lowering->first_own_variable = lowering->formula->variable_count + 1;
    lowering->first_own_number = lowering->formula->number_count;
}

static void require_operator_hook(Lowering *lowering, const Term *term) {
    if (has_no_literal(term))
        fail(lowering->scope, STATUS_INTERNAL, "`%s` cannot stand inside another test",
             term->op->name);
    make_room_for(lowering, term);
}

int lower_condition(Lowering *lowering, const Term *condition) {
    if (is_fixed(condition))
        return condition->range.least ? TRUE_LITERAL : FALSE_LITERAL;
    require_operator_hook(lowering, condition);
    if (!lowering->literals.items[condition->id]) {
        int literal = condition->set ? lowering->of_sets.define(lowering, condition) : 0;
        if (!literal)
            literal =
                condition->op->lower_condition
                    ? condition->op->lower_condition(lowering, condition)
                    : define_within(lowering, lower_linear(lowering, condition), (Range){1, 1});
        lowering->literals.items[condition->id] = literal;
    }
    return lowering->literals.items[condition->id];
}

const Number *lower_by_cases(Lowering *lowering, const Term *number) {
    make_room_for(lowering, number);
    if (!lowering->numbers.items[number->id]) {
        const Number *result = lowering->of_sets.number(lowering, number);
        lowering->numbers.items[number->id] = result;
    }
    return lowering->numbers.items[number->id];
}

const Linear *lower_linear(Lowering *lowering, const Term *number) {
    make_room_for(lowering, number);
    if (lowering->linears.items[number->id])
        return lowering->linears.items[number->id];
    Linear *sum = NEW(lowering->scope, Linear);
    if (is_fixed(number))
        sum->constant = number->range.least;
    else if (number->set && !is_condition(number) && lower_by_cases(lowering, number))
        linear_add(lowering, sum, 1, lower_by_cases(lowering, number));
    else if (number->op->lower_number)
        number->op->lower_number(lowering, number, sum);
    else
        linear_add(lowering, sum, 1,
                   number_of_literal(lowering, lower_condition(lowering, number)));
    return lowering->linears.items[number->id] = sum;
}

const Number *lower_to_number(Lowering *lowering, const Term *number) {
    make_room_for(lowering, number);
    if (!lowering->numbers.items[number->id]) {
        const Number *result =
            is_condition(number)
                ? number_of_literal(lowering, lower_condition(lowering, number))
                : function_of_sum(lowering, lower_linear(lowering, number), (SumFunction){0});
        lowering->numbers.items[number->id] = result;
    }
    return lowering->numbers.items[number->id];
}

const Number *const *lower_operands(Lowering *lowering, const Term *term) {
    const Number **numbers = NEW_ARRAY(lowering->scope, const Number *, term->operand_count);
    for (int i = 0; i < term->operand_count; i++)
        numbers[i] = lower_to_number(lowering, term->operands[i]);
    return numbers;
}

void lowering_defer(Lowering *lowering, const Term *condition, bool is_denied, int guard) {
    PUSH(lowering->scope, lowering->deferred,
         (Requirement){condition, is_denied, guard, lowering->constraint});
}

void claim_by_literal(Lowering *lowering, const Term *condition, bool is_denied, int guard) {
    if (lowering->is_early && !is_plain(condition)) {
        lowering_defer(lowering, condition, is_denied, guard);
        return;
    }
    int literal = (is_denied ? -1 : 1) * lower_condition(lowering, condition);
    if (!lowering->is_early)
        require_clause(lowering, guard, &literal, 1);
    else if (literal != TRUE_LITERAL && !takes_clause(lowering, guard, &literal, 1))
        lowering_defer(lowering, condition, is_denied, guard);
}

static void claim(Lowering *lowering, const Term *condition, bool is_denied, int guard) {
    void (*const hook)(Lowering *, const Term *, int) =
        is_denied ? condition->op->deny : condition->op->require;
    if (guard == FALSE_LITERAL || (condition->set && !lowering->is_early &&
                                   lowering->of_sets.claim(lowering, condition, is_denied, guard)))
        return;
    if (!hook)
        claim_by_literal(lowering, condition, is_denied, guard);
    else if (lowering->is_early && !condition->op->may_be_count)
        lowering_defer(lowering, condition, is_denied, guard);
    else
        hook(lowering, condition, guard);
}

void lower_requirement(Lowering *lowering, const Term *condition, int guard) {
    claim(lowering, condition, false, guard);
}

void lower_denial(Lowering *lowering, const Term *condition, int guard) {
    claim(lowering, condition, true, guard);
}
