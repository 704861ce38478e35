/* The stretches of numbers above the first constant add up to the other constants. */
#include "formula/machine.h"
#include "formula/operators/operators.h"

static bool fits_total(long long sum, long long total) {
    return total == ANY_ENTRY || sum == total;
}

/* It judges the stretches that are complete before the first number that is not decided. */
static Range evaluate(Evaluation *evaluation, const Term *term) {
    const long long gap = term->constants[0];
    long long sum = 0;
    int next = 1;
    bool is_in_stretch = false;
    for (int i = 0; i <= term->operand_count; i++) {
        const Range number = i < term->operand_count ? evaluate_term(evaluation, term->operands[i])
                                                     : (Range){gap, gap};
        if (number.least != number.most)
            return (Range){0, 1};
        if (number.least > gap) {
            sum += number.least;
            is_in_stretch = true;
        } else if (number.least == gap && is_in_stretch) {
            if (next == term->constant_count || !fits_total(sum, term->constants[next++]))
                return (Range){0, 0};
            sum = 0;
            is_in_stretch = false;
        }
    }
    return (Range){next == term->constant_count, next == term->constant_count};
}

/* A state is a phase, and the sum so far times the number of phases. The phase is twice the
 * stretches that are complete, and one more within a stretch. */
static long long advance(const void *data, int place, long long state, long long value) {
    (void)place;
    const Term *term = data;
    const long long gap = term->constants[0], phases = 2LL * term->constant_count;
    const long long phase = (state % phases + phases) % phases, sum = (state - phase) / phases;
    if (value < gap || (value == gap && phase % 2 == 0))
        return state;
    if (phase / 2 + 1 == term->constant_count)
        return DEAD_STATE;
    const long long total = term->constants[phase / 2 + 1];
    if (value == gap)
        return total == ANY_ENTRY || sum == total ? phase + 1 : DEAD_STATE;
    if (total == ANY_ENTRY)
        return phase | 1;
    return gap >= -1 && sum + value > total ? DEAD_STATE : (sum + value) * phases + (phase | 1);
}

static long long is_complete(const void *data, long long state) {
    const Term *term = data;
    return advance(term, 0, state, term->constants[0]) == 2LL * (term->constant_count - 1);
}

static Machine matcher(Lowering *lowering, const Term *term) {
    return (Machine){
        lower_operands(lowering, term), term->operand_count, 0, advance, is_complete, term};
}

static int lower(Lowering *lowering, const Term *term) {
    const Machine machine = matcher(lowering, term);
    return define_accepted(lowering, &machine);
}

static void require(Lowering *lowering, const Term *term, int guard) {
    const Machine machine = matcher(lowering, term);
    require_accepted(lowering, guard, &machine);
}

static const Operator sums = {.name = "sums",
                              .image = image_in_place,
                              .ignores_layout = true,
                              .evaluate = evaluate,
                              .lower_condition = lower,
                              .require = require};

const Term *term_sums(Terms *terms, TermList numbers, long long gap, const long long *totals,
                      int total_count) {
    if (total_count > numbers.count)
        return term_constant(terms, 0);
    long long *constants = NEW_ARRAY(terms_scope(terms), long long, total_count + 1);
    constants[0] = gap;
    for (int i = 0; i < total_count; i++)
        constants[i + 1] = totals[i];
    return term_make(terms,
                     (Term){.op = &sums, numbers.count, total_count + 1, numbers.items, constants});
}

bool is_sums(const Term *term) {
    return term->op == &sums;
}
