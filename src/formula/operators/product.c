/* A product, held within a cap. Capping each partial product gives the same, as factors are whole.
 * It is lowered to an automaton whose states are those partial products. */
#include "formula/operators/product.h"

#include "formula/machine.h"
#include "formula/operators/operators.h"
#include "formula/operators/summands.h"

#define NO_CAP LLONG_MAX

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const long long cap = term->constants[0];
    Range product = {1, 1};
    for (int i = 0; i < term->operand_count; i++) {
        if (may_overflow(term->operands[i]))
            return (Range){-LLONG_MAX, LLONG_MAX};
        const Range factor = evaluate_term(evaluation, term->operands[i]), before = product;
        product = (Range){cap, -cap};
        for (int corner = 0; corner < 4; corner++) {
            const long long value = clamped((Long)(corner & 1 ? before.most : before.least) *
                                                (corner & 2 ? factor.most : factor.least),
                                            cap);
            product = (Range){value < product.least ? value : product.least,
                              value > product.most ? value : product.most};
        }
    }
    if (cap == NO_CAP && product.least < product.most && range_magnitude(product) >= MOST_MAGNITUDE)
        return (Range){-LLONG_MAX, LLONG_MAX};
    return product;
}

typedef struct {
    long long cap;
    Range bounds;
    long long multiple; /* of every partial product that can still succeed; or 0 */
} Goal;

static long long multiply(const void *data, int place, long long so_far, long long factor) {
    const Goal *goal = data;
    (void)place;
    const long long product = clamped((Long)so_far * factor, goal->cap);
    return goal->multiple && (product == 0 || goal->multiple % product) ? DEAD_STATE : product;
}

static long long is_in_bounds(const void *data, long long product) {
    const Goal *goal = data;
    return goal->bounds.least <= product && product <= goal->bounds.most;
}

static Machine multiplier(Lowering *lowering, const Term *term, const Goal *goal) {
    return (Machine){lower_operands(lowering, term), term->operand_count, 1, multiply, NULL, goal};
}

static void lower(Lowering *lowering, const Term *term, Linear *result) {
    const Goal goal = {.cap = term->constants[0]};
    const Machine machine = multiplier(lowering, term, &goal);
    linear_add(lowering, result, 1, machine_result(lowering, &machine));
}

static Machine acceptor(Lowering *lowering, const Term *term, Range bounds, Goal *goal) {
    *goal = (Goal){term->constants[0], bounds, 0};
    if (bounds.least == bounds.most && magnitude(bounds.least) < goal->cap)
        goal->multiple = bounds.least;
    Machine machine = multiplier(lowering, term, goal);
    machine.outcome = is_in_bounds;
    return machine;
}

static int lower_bounded(Lowering *lowering, const Term *term, Range bounds) {
    Goal goal;
    const Machine machine = acceptor(lowering, term, bounds, &goal);
    return define_accepted(lowering, &machine);
}

static void require_bounded(Lowering *lowering, const Term *term, Range bounds, int guard) {
    Goal goal;
    const Machine machine = acceptor(lowering, term, bounds, &goal);
    require_accepted(lowering, guard, &machine);
}

static const Operator product_operator = {.name = "product",
                                          .image = image_in_place,
                                          .ignores_layout = true,
                                          .is_unordered = true,
                                          .evaluate = evaluate,
                                          .lower_number = lower,
                                          .lower_within = lower_bounded,
                                          .require_within = require_bounded};

static const Term *make_product(Terms *terms, const Term *const *factors, int count,
                                long long cap) {
    return term_make(terms, (Term){.op = &product_operator, count, 1, factors, &cap});
}

bool is_product(const Term *term) {
    return term->op == &product_operator && term->constants[0] == NO_CAP;
}

const Term *capped_product(Terms *terms, const Term *product, long long cap) {
    if (range_magnitude(product->range) <= cap)
        return product;
    return make_product(terms, product->operands, product->operand_count, cap);
}

static const Term *multiply_out(Terms *terms, const TermList *factors) {
    const Term *open = NULL;
    int open_count = 0;
    long long constant = 1;
    bool are_conditions = true;
    FOR_EACH (const Term *, factor, *factors) {
        are_conditions &= is_condition(*factor);
        if (is_fixed(*factor)) {
            constant = clamped((Long)constant * (*factor)->range.least, LLONG_MAX);
        } else {
            open = *factor;
            open_count++;
        }
    }
    if (are_conditions)
        return term_and(terms, factors->items, factors->count);
    if (open_count == 1 && magnitude(constant) * range_magnitude(open->range) < MOST_MAGNITUDE)
        return term_sum(terms, &open, &constant, 1);
    return make_product(terms, factors->items, factors->count, NO_CAP);
}

const Term *term_product(Terms *terms, const Term *const *factors, int count) {
    Scope *scope = terms_scope(terms);
    TermList flat = {0};
    for (int i = 0; i < count; i++)
        if (is_product(factors[i]))
            for (int j = 0; j < factors[i]->operand_count; j++)
                PUSH(scope, flat, factors[i]->operands[j]);
        else if (!is_fixed(factors[i]) || factors[i]->range.least != 1)
            PUSH(scope, flat, factors[i]);
    const Term *product = multiply_out(terms, &flat);
    scope_release(scope, (void *)flat.items, (size_t)flat.capacity * sizeof(const Term *));
    return product;
}
