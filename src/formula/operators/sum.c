/* A sum of numbers, each with a coefficient. The last constant is added to it. */
#include "formula/lowering.h"
#include "formula/operators/operators.h"
#include "formula/operators/sum_bounds.h"
#include "formula/operators/summands.h"

#include <stdlib.h>

static const Range overflowing = {-LLONG_MAX, LLONG_MAX};

static Range evaluate(Evaluation *evaluation, const Term *term) {
    Long least = term->constants[term->operand_count], most = least, reach = magnitude(least);
    for (int i = 0; i < term->operand_count && reach < MOST_MAGNITUDE; i++) {
        const Range range = evaluate_term(evaluation, term->operands[i]);
        const Long coefficient = term->constants[i];
        least += coefficient * (coefficient > 0 ? range.least : range.most);
        most += coefficient * (coefficient > 0 ? range.most : range.least);
        reach += magnitude(coefficient) * range_magnitude(range);
    }
    return reach < MOST_MAGNITUDE ? (Range){(long long)least, (long long)most} : overflowing;
}

static void lower(Lowering *lowering, const Term *term, Linear *result) {
    result->constant += term->constants[term->operand_count];
    for (int i = 0; i < term->operand_count; i++) {
        const Linear *part = lower_linear(lowering, term->operands[i]);
        result->constant += term->constants[i] * part->constant;
        FOR_EACH (const Addend, addend, part->addends)
            linear_add(lowering, result, term->constants[i] * addend->coefficient, addend->number);
    }
}

static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    operands[term->operand_count] = term_constant(mover->terms, 1);
    return term_sum(mover->terms, operands, term->constants, term->operand_count + 1);
}

static const Operator sum_operator = {.name = "sum",
                                      .image = image,
                                      .ignores_layout = true,
                                      .evaluate = evaluate,
                                      .lower_number = lower,
                                      .lower_within = lower_sum_within,
                                      .require_within = require_sum_within,
                                      .is_plain = true};

bool is_sum(const Term *term) {
    return term->op == &sum_operator;
}

static void add_constant(Summands *sum, Long value) {
    sum->constant += value;
    if (magnitude(sum->constant) > (Long)LLONG_MAX * LLONG_MAX) {
        sum->overflows = true;
        sum->constant = 0;
    }
}

static void add_part(Summands *sum, Long coefficient, const Term *term) {
    sum->overflows |= magnitude(coefficient) >= MOST_MAGNITUDE;
    PUSH(terms_scope(sum->terms), sum->parts,
         (WeightedTerm){term, clamped(coefficient, MOST_MAGNITUDE)});
}

void summands_add(Summands *sum, long long coefficient, const Term *term) {
    if (is_fixed(term) && !may_overflow(term)) {
        add_constant(sum, (Long)coefficient * term->range.least);
    } else if (term->op == &sum_operator) {
        sum->overflows |= magnitude(term->constants[term->operand_count]) == LLONG_MAX;
        add_constant(sum, (Long)coefficient * term->constants[term->operand_count]);
        for (int i = 0; i < term->operand_count; i++)
            add_part(sum, (Long)coefficient * term->constants[i], term->operands[i]);
    } else {
        add_part(sum, coefficient, term);
    }
}

static int compare_parts(const void *a, const void *b) {
    return ((const WeightedTerm *)a)->term->id - ((const WeightedTerm *)b)->term->id;
}

void summands_merge(Summands *sum) {
    WeightedTerm *parts = sum->parts.items;
    for (int i = 1; i < sum->parts.count; i++)
        if (parts[i - 1].term->id > parts[i].term->id)
            qsort(parts, (size_t)sum->parts.count, sizeof *parts, compare_parts);
    int kept = 0;
    for (int i = 0; i < sum->parts.count;) {
        const Term *term = parts[i].term;
        Long coefficient = 0;
        for (; i < sum->parts.count && parts[i].term == term; i++)
            coefficient += parts[i].coefficient;
        sum->overflows |= magnitude(coefficient) >= MOST_MAGNITUDE;
        if (coefficient != 0)
            parts[kept++] = (WeightedTerm){term, clamped(coefficient, MOST_MAGNITUDE)};
    }
    sum->parts.count = kept;
}

static void summands_release(Summands *sum) {
    scope_release(terms_scope(sum->terms), sum->parts.items,
                  (size_t)sum->parts.capacity * sizeof(WeightedTerm));
}

static const Term *make_sum(const Summands *sum) {
    const int count = sum->parts.count;
    const long long constant = sum->overflows ? LLONG_MAX : clamped(sum->constant, LLONG_MAX);
    if (count == 0 && magnitude(constant) < LLONG_MAX)
        return term_constant(sum->terms, constant);
    if (count == 1 && constant == 0 && sum->parts.items[0].coefficient == 1)
        return sum->parts.items[0].term;
    Scope *scope = terms_scope(sum->terms);
    const Term **operands = NEW_ARRAY(scope, const Term *, count);
    long long *constants = NEW_ARRAY(scope, long long, count + 1);
    for (int i = 0; i < count; i++) {
        operands[i] = sum->parts.items[i].term;
        constants[i] = sum->parts.items[i].coefficient;
    }
    constants[count] = constant;
    const Term *term =
        term_make(sum->terms, (Term){.op = &sum_operator, count, count + 1, operands, constants});
    scope_release(scope, constants, (size_t)(count + 1) * sizeof *constants);
    scope_release(scope, (void *)operands, (size_t)count * sizeof(const Term *));
    return term;
}

const Term *summands_term(Summands *sum) {
    const Term *term = make_sum(sum);
    summands_release(sum);
    return term;
}

const Term *term_sum(Terms *terms, const Term *const *addends, const long long *coefficients,
                     int count) {
    Summands sum = {.terms = terms};
    RESERVE(terms_scope(terms), sum.parts, count);
    for (int i = 0; i < count; i++)
        summands_add(&sum, coefficients ? coefficients[i] : 1, addends[i]);
    summands_merge(&sum);
    return summands_term(&sum);
}
