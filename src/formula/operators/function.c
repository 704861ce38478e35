/* Functions of one number: `abs`, `isqrt`, and `div` and `mod` by a constant. */
#include "formula/machine.h"
#include "formula/operators/operators.h"
#include "formula/operators/summands.h"

#include <math.h>
#include <stdlib.h>

typedef enum { ABSOLUTE, ROOT, QUOTIENT, REMAINDER } Function;

static long long root_by_bisection(long long number) {
    long long root = 0;
    for (long long bit = 1LL << 31; bit > 0; bit /= 2)
        if ((Long)(root + bit) * (root + bit) <= number)
            root += bit;
    return root;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    if (may_overflow(term->operands[0]))
        return (Range){-LLONG_MAX, LLONG_MAX};
    const Range number = evaluate_term(evaluation, term->operands[0]);
    const long long divisor = term->constants[1];
    const Range quotient = {(long long)floor_quotient(number.least, divisor),
                            (long long)floor_quotient(number.most, divisor)};
    switch ((Function)term->constants[0]) {
    case ABSOLUTE:
        return (Range){number.least > 0  ? number.least
                       : number.most < 0 ? -number.most
                                         : 0,
                       (long long)range_magnitude(number)};
    case ROOT:
        return (Range){root_by_bisection(number.least), root_by_bisection(number.most)};
    case QUOTIENT:
        return quotient;
    case REMAINDER:
        break;
    }
    if (quotient.least < quotient.most)
        return (Range){0, divisor - 1};
    const Long whole = (Long)quotient.least * divisor;
    return (Range){(long long)(number.least - whole), (long long)(number.most - whole)};
}

static long long apply(const void *data, long long number) {
    const Term *term = data;
    const lldiv_t parts = lldiv(number, term->constants[1]);
    switch ((Function)term->constants[0]) {
    case ABSOLUTE:
        return llabs(number);
    case QUOTIENT:
        return parts.quot - (parts.rem < 0);
    case REMAINDER:
        return parts.rem + (parts.rem < 0 ? term->constants[1] : 0);
    case ROOT:
        break;
    }
    long long root = number > 0 ? (long long)sqrt((double)number) + 1 : 0;
    while (root > 0 && root > number / root)
        root--;
    return root;
}

static void lower(Lowering *lowering, const Term *term, Linear *result) {
    const Linear *number = lower_linear(lowering, term->operands[0]);
    const long long period = term->constants[0] == REMAINDER ? term->constants[1] : 0;
    linear_add(lowering, result, 1,
               function_of_sum(lowering, number, (SumFunction){apply, term, period}));
}

static const Operator function = {.name = "function",
                                  .image = image_in_place,
                                  .ignores_layout = true,
                                  .evaluate = evaluate,
                                  .lower_number = lower};

static const Term *make_function(Terms *terms, Function kind, const Term *number,
                                 long long divisor) {
    return term_make(terms,
                     (Term){.op = &function, 1, 2, &number, (const long long[]){kind, divisor}});
}

const Term *term_abs(Terms *terms, const Term *number) {
    if (number->range.least >= 0)
        return number;
    /* So that a - b and b - a have one distance. */
    Summands sum = {.terms = terms};
    summands_add(&sum, 1, number);
    summands_merge(&sum);
    const long long sign = sum.parts.count > 0 && sum.parts.items->coefficient < 0 ? -1 : 1;
    return make_function(terms, ABSOLUTE, term_sum(terms, &number, &sign, 1), 1);
}

const Term *term_isqrt(Terms *terms, const Term *number) {
    return make_function(terms, ROOT, number, 1);
}

const Term *term_div(Terms *terms, const Term *number, long long divisor) {
    return divisor == 1 ? number : make_function(terms, QUOTIENT, number, divisor);
}

const Term *term_mod(Terms *terms, const Term *number, long long divisor) {
    return make_function(terms, REMAINDER, number, divisor);
}
