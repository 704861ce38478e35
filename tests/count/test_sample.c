/* Samples, by Pearson's chi-squared test. The seeds are fixed, so no run fails by chance. */
#include "base/interner.h"
#include "count/count.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <math.h>

/* Within four standard deviations either way, since too even a spread is no chance either. */
static bool is_uniform(Scope *scope, const Model *model, int solutions, int each) {
    Sampler *sampler = sampler_new(scope, model, (Methods){0});
    if (!EXPECT_INT(sampler != NULL, solutions > 0) || solutions == 0)
        return solutions == 0 && !sampler;
    Interner grids = interner_new(scope);
    int *times = NEW_ARRAY(scope, int, solutions *each);
    Random random = {7};
    for (int i = 0; i < solutions * each; i++) {
        Scope *own = scope_open(scope);
        times[intern(&grids, draw_sample(own, sampler, &random),
                     (size_t)model->site_count * sizeof(int))]++;
        scope_close(own);
    }
    double statistic = 0;
    for (int i = 0; i < solutions; i++)
        statistic += (double)(times[i] - each) * (times[i] - each) / each;
    const double freedom = solutions - 1, spread = 4 * sqrt(2 * freedom);
    return EXPECT_INT(grids.keys.count, solutions) &&
           EXPECT(statistic >= freedom - spread && statistic <= freedom + spread + 8);
}

/* The numbers are those of OEIS A003763, A045846, A145835, A002860 and A253316. */
TEST(samples_are_uniform) {
    is_uniform(scope, model_of(scope, "lines between cells\neach cell: lines = 2\nloop", "size=4"),
               6, 200);
    is_uniform(scope, model_of(scope, "pieces\neach piece: square", "size=4"), 40, 50);
    is_uniform(scope, model_of(scope, "pieces", "size=2"), 12, 100);
    is_uniform(scope, model_of(scope, "use latin", "size=4"), 576, 16);
    is_uniform(scope, model_of(scope, "use takuzu", "size=4"), 72, 30);
}

/* No sweep takes `match`, and there are too many to list at once. */
TEST(samples_by_counting_completions_are_uniform) {
    const Model *model =
        model_of(scope, "symbols 0..2\nmatch 1 with 2 by orthogonal", "height=2 width=4");
    const int solutions = (int)brute_force_count(scope, model);
    EXPECT(solutions > 256 &&
           engine_misfit(&sweep_engine, problem_new(scope, model, (Question){0})));
    is_uniform(scope, model, solutions, 20);
}

TEST(samples_of_random_rules_are_uniform) {
    int tried = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(40); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = wider_rules(own, seed, WITH_OBJECTIVE);
        const int solutions = brute_force(own, &random).solutions.count;
        tried += solutions > 1 && solutions <= 40;
        if (solutions <= 40 && !is_uniform(own, random.model, solutions, 20))
            print_random_rules(own, &random);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(tried > 5);
}
