/* Every comparison says that one number lies within two constants: the difference of the sides,
 * with its constant and its common factor moved into the bounds. */
#include "formula/counts.h"
#include "formula/filters/filter.h"
#include "formula/operators/operators.h"
#include "formula/operators/product.h"
#include "formula/operators/site.h"
#include "formula/operators/summands.h"

Range bounds_of_within(const Term *term) {
    return (Range){term->constants[0], term->constants[1]};
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const Range number = evaluate_term(evaluation, term->operands[0]),
                bounds = bounds_of_within(term);
    return (Range){bounds.least <= number.least && number.most <= bounds.most,
                   bounds.least <= number.most && number.least <= bounds.most};
}

static int lower(Lowering *lowering, const Term *term) {
    const Term *number = term->operands[0];
    if (number->op->lower_within)
        return number->op->lower_within(lowering, number, bounds_of_within(term));
    return define_within(lowering, lower_linear(lowering, number), bounds_of_within(term));
}

/* Returns false if it must wait for presolve. */
static bool bound(Lowering *lowering, const Term *number, Range bounds, int guard) {
    if (lowering->is_early)
        return is_plain(number) &&
               takes_sum(lowering, guard, lower_linear(lowering, number), bounds);
    if (number->op->require_within)
        number->op->require_within(lowering, number, bounds, guard);
    else if (number->op->lower_within)
        require_clause(lowering, guard, &(int){number->op->lower_within(lowering, number, bounds)},
                       1);
    else
        require_within(lowering, guard, lower_linear(lowering, number), bounds);
    return true;
}

static void require(Lowering *lowering, const Term *term, int guard) {
    if (!bound(lowering, term->operands[0], bounds_of_within(term), guard))
        lowering_defer(lowering, term, false, guard);
}

static void deny(Lowering *lowering, const Term *term, int guard) {
    const Term *number = term->operands[0];
    const Range all = number->range, bounds = bounds_of_within(term);
    if (bounds.least > all.least && bounds.most < all.most) {
        claim_by_literal(lowering, term, true, guard);
        return;
    }
    const Range rest = bounds.least > all.least ? (Range){all.least, bounds.least - 1}
                                                : (Range){bounds.most + 1, all.most};
    if (!bound(lowering, number, rest, guard))
        lowering_defer(lowering, term, true, guard);
}

static Filter *filter(Filtering *filtering, Lowering *lowering, const Term *term) {
    const Term *number = term->operands[0];
    return is_plain(number) ? filter_of_sum(filtering, lowering->formula,
                                            lower_linear(lowering, number), bounds_of_within(term))
                            : NULL;
}

static bool equates_cells(const Model *model, const Term *term) {
    const Term *sum = term->operands[0];
    if (!is_sum(sum) || sum->operand_count != 2 || term->constants[0] != 0 ||
        term->constants[1] != 0)
        return false;
    for (int i = 0; i < 2; i++)
        if (!is_value(sum->operands[i]) || sum->operands[i]->constants[0] >= model->cell_count)
            return false;
    return sum->constants[0] == -sum->constants[1] && sum->constants[2] == 0;
}

static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    if (mover->motion->first_symbol_for && equates_cells(terms_model(mover->terms), term))
        return term;
    return term_in_range(mover->terms, operands[0], bounds_of_within(term));
}

static const Operator within = {.name = "within",
                                .image = image,
                                .ignores_layout = true,
                                .evaluate = evaluate,
                                .lower_condition = lower,
                                .require = require,
                                .deny = deny,
                                .filter = filter,
                                .may_be_count = true};

bool is_within(const Term *term) {
    return term->op == &within;
}

static const Term *term_within(Terms *terms, const Term *number, Long least, Long most) {
    least = least < number->range.least ? number->range.least : least;
    most = most > number->range.most ? number->range.most : most;
    if (least > most || (least == number->range.least && most == number->range.most))
        return term_constant(terms, least <= most);
    if (is_condition(number))
        return least ? number : term_not(terms, number);
    const Term *holds = least == most ? site_test_for_value(terms, number, (long long)least) : NULL;
    if (holds)
        return holds;
    return term_make(
        terms,
        (Term){
            .op = &within, 1, 2, &number, (const long long[]){(long long)least, (long long)most}});
}

/* Beyond what the rest can make up for, only the sign of a product matters. */
static void cap_largest_product(Summands *difference) {
    WeightedTerm *largest = NULL;
    FOR_EACH (WeightedTerm, part, difference->parts)
        if (!largest || range_magnitude(part->term->range) > range_magnitude(largest->term->range))
            largest = part;
    if (!largest || !is_product(largest->term))
        return;
    Long rest = magnitude(difference->constant);
    FOR_EACH (const WeightedTerm, part, difference->parts)
        if (part != largest && rest < LLONG_MAX)
            rest += magnitude(part->coefficient) * range_magnitude(part->term->range);
    if (rest < LLONG_MAX - 1)
        largest->term = capped_product(difference->terms, largest->term,
                                       (long long)(rest / magnitude(largest->coefficient)) + 1);
}

/* Returns the factor, which has the sign of the first coefficient. */
static long long divide_by_common_factor(Summands *sum) {
    long long factor = 0;
    FOR_EACH (const WeightedTerm, part, sum->parts)
        factor = common_factor(factor, part->coefficient);
    if (factor == 0)
        return 1;
    factor = sum->parts.items[0].coefficient < 0 ? -factor : factor;
    FOR_EACH (WeightedTerm, part, sum->parts)
        part->coefficient /= factor;
    return factor;
}

const Term *term_compare(Terms *terms, const Term *left, Relation relation, const Term *right) {
    Summands difference = {.terms = terms};
    summands_add(&difference, 1, left);
    summands_add(&difference, -1, right);
    summands_merge(&difference);
    cap_largest_product(&difference);
    const Long constant = difference.constant, endless = (Long)LLONG_MAX << 62;
    difference.constant = 0;
    const Long factor = divide_by_common_factor(&difference), size = magnitude(factor);
    const Term *number = summands_term(&difference);
    if (may_overflow(number))
        return NULL;
    Long least = (relation == RELATION_ABOVE) - constant;
    Long most = -(relation == RELATION_BELOW) - constant;
    if (relation == RELATION_BELOW || relation == RELATION_AT_MOST)
        least = -endless;
    if (relation == RELATION_ABOVE || relation == RELATION_AT_LEAST)
        most = endless;
    const Term *test =
        term_within(terms, number, ceiling_quotient(factor > 0 ? least : -most, size),
                    floor_quotient(factor > 0 ? most : -least, size));
    return relation == RELATION_UNEQUAL ? term_not(terms, test) : test;
}

const Term *term_in_range(Terms *terms, const Term *number, Range range) {
    const Term *least = term_constant(terms, range.least), *most = term_constant(terms, range.most);
    if (range.least == range.most)
        return term_compare(terms, number, RELATION_EQUAL, least);
    const Term *sides[] = {term_compare(terms, number, RELATION_AT_LEAST, least),
                           term_compare(terms, number, RELATION_AT_MOST, most)};
    return sides[0] && sides[1] ? term_and(terms, sides, 2) : NULL;
}
