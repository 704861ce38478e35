#include "count/best.h"

#include "count/long/memo.h"
#include "formula/operators/operators.h"
#include "model/extension.h"

/* For an engine that cannot count by a number in one pass. */
typedef struct {
    Scope *scope;
    const Model *model;
    const CountOptions *options;
    Count total;
} Passes;

static const Model *held_within(Scope *scope, const Model *model, const Term *number, Range range) {
    static const Rule rule = {.text = "--by", .file = ""};
    const Term *test = term_in_range(model->terms, number, range);
    return model_with_tests(scope, model, &rule, &test, 1);
}

/* A range is halved only if some solution lies in it. */
static void count_range(Passes *passes, Range range) {
    const bool is_single = range.least == range.most;
    Scope *scope = scope_open(passes->scope);
    mpz_ptr one = big_new(scope);
    mpz_set_ui(one, 1);
    const CountOptions options = {.engine = passes->options->engine,
                                  .limit = is_single ? NULL : one,
                                  .run = is_single ? passes->options->run : NULL,
                                  .methods = passes->options->methods,
                                  .question.images = passes->options->question.images};
    const Count count = count_solutions(
        scope, held_within(scope, passes->model, passes->options->question.by, range), &options);
    const bool occurs = mpz_sgn(count.number) > 0;
    passes->total.engine = count.engine;
    if (occurs && is_single) {
        add_frequency(passes->scope, &passes->total.frequencies, range.least, count.number);
        mpz_add(passes->total.number, passes->total.number, count.number);
    }
    scope_close(scope);
    if (occurs && !is_single) {
        const long long middle = range.least + (range.most - range.least) / 2;
        count_range(passes, (Range){range.least, middle});
        count_range(passes, (Range){middle + 1, range.most});
    }
}

static Count count_in_passes(Scope *scope, const Model *model, const CountOptions *options) {
    Passes passes = {
        scope, model, options, {.number = big_new(scope), .reason = "with a pass for each value"}};
    count_range(&passes, options->question.by->range);
    return passes.total;
}

/* With `distinct`, the only engine that could take one pass is the one that lists. */
static bool needs_passes(const Problem *problem, const Engine *engine) {
    return problem->needs & NEEDS_BY &&
           (engine ? !(engine->takes & NEEDS_BY) : (problem->needs & NEEDS_DISTINCT) != 0);
}

void clamp_to_limit(Count *count, mpz_srcptr limit) {
    count->at_limit = limit && mpz_cmp(count->number, limit) >= 0;
    if (count->at_limit)
        mpz_set(count->number, limit);
}

static Count count_anew(Scope *scope, const Model *model, const CountOptions *options) {
    Count count = {.engine = &sweep_engine, .reason = "it counts as it finds the best value"};
    if (has_open_objective(model)) {
        const bool wants_all = !options->question.by && options->shard.count == 0 &&
                               (!has_ranks(options) || options->engine == &sweep_engine);
        const Best best = find_best(scope, model, options, wants_all ? WANT_COUNT : WANT_VALUE);
        model = best.settled;
        count.number = best.count;
    }
    if (!count.number) {
        const Problem *problem = problem_new(scope, model, options->question);
        count = needs_passes(problem, options->engine) ? count_in_passes(scope, model, options)
                                                       : count_problem(scope, problem, options);
    }
    sort_frequencies(&count.frequencies);
    clamp_to_limit(&count, options->limit);
    return count;
}

Count count_solutions(Scope *scope, const Model *model, const CountOptions *options) {
    return options->run ? count_or_recall(scope, model, options, count_anew)
                        : count_anew(scope, model, options);
}
