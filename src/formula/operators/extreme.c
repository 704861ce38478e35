/* The greatest of some numbers, or with a sign of -1 the least. */
#include "formula/machine.h"
#include "formula/operators/operators.h"

static long long further(long long sign, long long a, long long b) {
    return (a > b) == (sign > 0) ? a : b;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    Range extreme = evaluate_term(evaluation, term->operands[0]);
    for (int i = 0; i < term->operand_count; i++) {
        if (may_overflow(term->operands[i]))
            return (Range){-LLONG_MAX, LLONG_MAX};
        const Range next = evaluate_term(evaluation, term->operands[i]);
        extreme = (Range){further(term->constants[0], extreme.least, next.least),
                          further(term->constants[0], extreme.most, next.most)};
    }
    return extreme;
}

static long long keep_further(const void *data, int place, long long so_far, long long value) {
    const Term *term = data;
    return place == 0 ? value : further(term->constants[0], so_far, value);
}

static void lower(Lowering *lowering, const Term *term, Linear *result) {
    const Machine machine = {
        lower_operands(lowering, term), term->operand_count, 0, keep_further, NULL, term};
    linear_add(lowering, result, 1, machine_result(lowering, &machine));
}

/* Whether some number gets as far as `mark`. */
static int reaches(Lowering *lowering, const Term *term, long long mark) {
    const Range beyond =
        term->constants[0] > 0 ? (Range){mark, LLONG_MAX} : (Range){-LLONG_MAX, mark};
    int *literals = NEW_ARRAY(lowering->scope, int, term->operand_count);
    for (int i = 0; i < term->operand_count; i++)
        literals[i] = define_within(lowering, lower_linear(lowering, term->operands[i]), beyond);
    return define_or(lowering, literals, term->operand_count);
}

static int lower_bounded(Lowering *lowering, const Term *term, Range bounds) {
    const bool is_max = term->constants[0] > 0;
    const int enough = reaches(lowering, term, is_max ? bounds.least : bounds.most);
    const int too_far = reaches(lowering, term, is_max ? bounds.most + 1 : bounds.least - 1);
    return define_and(lowering, LITERALS(enough, -too_far));
}

static const Operator extreme_operator = {.name = "extreme",
                                          .image = image_in_place,
                                          .ignores_layout = true,
                                          .is_unordered = true,
                                          .evaluate = evaluate,
                                          .lower_number = lower,
                                          .lower_within = lower_bounded};

static const Term *make_extreme(Terms *terms, const Term *const *numbers, int count,
                                long long sign) {
    Scope *scope = terms_scope(terms);
    const Term **sorted = scope_copy(scope, numbers, (size_t)count, sizeof(const Term *));
    const int kept = sort_terms_once_each(sorted, count);
    const Term *term =
        kept == 1 ? sorted[0]
                  : term_make(terms, (Term){.op = &extreme_operator, kept, 1, sorted, &sign});
    scope_release(scope, (void *)sorted, (size_t)count * sizeof(const Term *));
    return term;
}

const Term *term_min(Terms *terms, const Term *const *numbers, int count) {
    return make_extreme(terms, numbers, count, -1);
}

const Term *term_max(Terms *terms, const Term *const *numbers, int count) {
    return make_extreme(terms, numbers, count, 1);
}
