#include "support/trials.h"

#include "support/test.h"

#include <stdio.h>

typedef struct {
    uint64_t seed;
    int left_out;
    TrialCheck *check;
    Trial trial;
} Run;

static void run_check(Scope *scope, void *data) {
    const Run *run = data;
    if (!run->check(scope, &run->trial))
        fail(scope, STATUS_INTERNAL, "it disagrees");
}

static void run_case(Scope *scope, void *data) {
    Run *run = data;
    run->trial.random = wider_rules(scope, run->seed, run->left_out);
    run->trial.found = brute_force(scope, &run->trial.random);
    const Failure *failure = failure_of(scope, run_check, run);
    if (failure->status) {
        print_random_rules(scope, &run->trial.random);
        fail_with(scope, failure);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): the check writes through it
void run_trials(Scope *scope, Seeds seeds, TrialCheck *check, int *tallies) {
    const uint64_t first = first_seed() ? first_seed() : seeds.start;
    for (uint64_t seed = first; seed < first + seed_count(seeds.count); seed++) {
        Scope *own = scope_open(scope);
        Run run = {seed, seeds.left_out, check, {.tallies = tallies}};
        const Failure *failure = failure_of(own, run_case, &run);
        if (!EXPECT(!failure->status))
            printf("seed %llu: %s\n", (unsigned long long)seed, failure->message);
        scope_close(own);
    }
}
