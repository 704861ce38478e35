/* The parser, the grounder and the checker together, against the reference. */
#include "model/answer.h"
#include "model/checker.h"
#include "support/random_rules.h"
#include "support/test.h"

static bool agrees_on_every_grid(Scope *scope, const RandomRules *random) {
    const BruteForce found = brute_force(scope, random);
    int valid = 0;
    FOR_EACH (const int *, grid, found.fillings) {
        const bool is_valid = valid < found.valid.count && found.valid.items[valid] == *grid;
        long long expected = 0, value = 0;
        valid += is_valid;
        if (is_valid && random->model->objective.term) {
            obeys_random_rules(random, *grid, &expected);
            objective_value(scope, random->model, *grid, &value);
        }
        if (!EXPECT_INT(is_solution(scope, random->model, *grid), is_valid) ||
            !EXPECT_INT(value, expected))
            return false;
    }
    return true;
}

TEST(random_rules_mean_what_the_manual_says) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(250); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        if (!agrees_on_every_grid(own, &random))
            print_random_rules(own, &random);
        scope_close(own);
    }
}
