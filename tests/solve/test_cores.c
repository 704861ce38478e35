
#include "count/classes/burnside.h"
#include "model/answer.h"
#include "solve/optimum.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

/* Every ceiling must be true, and the last one reached. */
static bool cores_reach(Scope *scope, CoreSearch *search, const Model *model, long long best) {
    for (int steps = 0; steps < 1000; steps++) {
        const CoreStep step = core_search_step(search, 10000);
        long long value;
        if (!EXPECT(step.ceiling >= objective_score(model, best)))
            return false;
        if (step.grid && objective_value(scope, model, step.grid, &value) &&
            objective_score(model, value) == step.ceiling)
            return EXPECT_INT(value, best);
    }
    return EXPECT(false);
}

TEST(cores_find_the_optima_of_random_rules_with_their_turns_broken) {
    int searched = 0, narrowed = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(100); seed++) {
        Scope *own = scope_open(scope);
        const int features =
            seed % 4 == 0 ? WITH_EVERYTHING | WITH_WIDER : WITH_OBJECTIVE | WITH_LINES | WITH_WRAP;
        const RandomRules random = random_rules(own, seed, features);
        const BruteForce found =
            random.model->objective.term ? brute_force(own, &random) : (BruteForce){0};
        const Model *model = found.solutions.count > 0 ? break_turns(own, random.model) : NULL;
        CoreSearch *search = model ? core_search_new(own, model, (Methods){0}) : NULL;
        searched += search != NULL;
        narrowed += search && model != random.model;
        if (search && !cores_reach(own, search, model, found.best))
            print_random_rules(own, &random);
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(searched > 8 && narrowed > 2);
}

/* OEIS A227133. It is hard enough for both sides to have turns. */
TEST(targets_and_cores_meet) {
    const Model *model = model_of(scope,
                                  "symbols 0..1\nfor d = 1..5: around 1 by step(0, d), step(d, 0), "
                                  "step(d, d): at most 2 of 1\nmaximize count(1)",
                                  "size=6");
    Optimizer optimizer = optimizer_new(scope, model, (Methods){0});
    EXPECT(optimizer_run(&optimizer, LLONG_MAX) && optimizer.cores);
    EXPECT_INT(optimizer.score, 24);
}
