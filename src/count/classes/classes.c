#include "count/best.h"
#include "count/classes/burnside.h"

/* The symmetry engine cannot take ties, even if it was asked for. */
static Count add_fixed(Scope *scope, const Model *model, CountOptions options,
                       const Summand *summand, Count *sum) {
    Scope *own = scope_open(scope);
    options.question.images = summand_images(own, model, summand);
    if (options.engine == &symmetry_engine && options.question.images)
        options.engine = NULL;
    const Count fixed = count_solutions(own, fixed_model(own, model, summand), &options);
    mpz_addmul(sum->number, fixed.number, summand->weight);
    FOR_EACH (const Frequency, frequency, fixed.frequencies.list)
        mpz_mul(frequency->count, frequency->count, summand->weight);
    add_frequencies(scope, &sum->frequencies, &fixed.frequencies);
    const Count outcome = {.at_limit = fixed.at_limit,
                           .engine = fixed.engine,
                           .reason = span_string(scope, span_of(fixed.reason))};
    scope_close(own);
    return outcome;
}

Count count_classes(Scope *scope, const Model *model, const CountOptions *options, unsigned up_to) {
    const Burnside burnside = burnside_new(scope, model, up_to, options->question.by);
    CountOptions whole = *options;
    whole.limit = NULL;
    if (has_open_objective(model))
        model = find_best(scope, model, &whole, WANT_VALUE).settled;
    /* No class has more solutions than the group has members. */
    CountOptions first = whole;
    if (options->limit) {
        mpz_ptr enough = big_new(scope);
        mpz_mul(enough, options->limit, burnside.order);
        first.limit = enough;
    }
    Count sum = {.number = big_new(scope)};
    const Count all = add_fixed(scope, model, first, burnside.summands.items, &sum);
    sum.engine = all.engine;
    sum.reason = all.reason;
    whole.on_start = NULL;
    for (int i = 1; i < burnside.summands.count && !all.at_limit && mpz_sgn(sum.number) > 0; i++)
        add_fixed(scope, model, whole, &burnside.summands.items[i], &sum);
    divide_by_order(scope, &burnside, sum.number);
    FOR_EACH (const Frequency, frequency, sum.frequencies.list)
        divide_by_order(scope, &burnside, frequency->count);
    clamp_to_limit(&sum, options->limit);
    return sum;
}
