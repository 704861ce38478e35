/* The parser, the grounder and the checker together, against the reference. */
#include "model/answer.h"
#include "model/checker.h"
#include "support/test.h"
#include "support/trials.h"

#include <stdio.h>

/* It empties the open sites one by one. */
static bool is_never_blamed(Scope *scope, const RandomRules *random, const int *solution) {
    const Model *model = random->model;
    int *grid = COPY_ARRAY(scope, solution, model->site_count);
    const int *order = shuffled_numbers(scope, &(Random){random->seed}, model->site_count);
    for (int i = 0; i < model->site_count; i++) {
        if (site_given(model, order[i]) != UNDECIDED)
            continue;
        grid[order[i]] = UNDECIDED;
        const Violations found = check_grid(scope, model, grid, 1);
        if (!EXPECT_INT(found.count, 0)) {
            print_random_grid(scope, random, solution);
            printf("without the first %d of its shuffled sites: %s\n", i + 1, found.items[0].text);
            return false;
        }
    }
    return true;
}

static bool checks_every_grid(Scope *scope, const Trial *trial) {
    const RandomRules *random = &trial->random;
    const BruteForce *found = &trial->found;
    int valid = 0;
    FOR_EACH (const int *const, grid, found->fillings) {
        const bool is_valid = valid < found->valid.count && found->valid.items[valid] == *grid;
        long long expected = 0, value = 0;
        valid += is_valid;
        if (is_valid && random->model->objective.term) {
            obeys_random_rules(random, *grid, &expected);
            objective_value(scope, random->model, *grid, &value);
        }
        if (!EXPECT_INT(is_solution(scope, random->model, *grid), is_valid) ||
            !EXPECT_INT(value, expected)) {
            print_random_grid(scope, random, *grid);
            const Violations violations = check_grid(scope, random->model, *grid, 1);
            FOR_EACH (const Violation, violation, violations)
                printf("the checker says: %s: %s\n", violation->rule->text, violation->text);
            return false;
        }
    }
    for (int i = 0; i < valid; i += 1 + valid / 8)
        if (!is_never_blamed(scope, random, found->valid.items[i]))
            return false;
    return true;
}

TEST(random_rules_mean_what_the_manual_says) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(250); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING);
        if (!checks_every_grid(own, &(Trial){random, brute_force(own, &random), NULL}))
            print_random_rules(own, &random);
        scope_close(own);
    }
}

TEST(the_checker_reads_wider_rules_as_the_manual_does) {
    run_trials(scope, (Seeds){1000, 340, 0}, checks_every_grid, NULL);
}
