/* Runs a check on random rule files in the wider language, and prints each case that fails it. */
#ifndef GRIDLAW_TESTS_TRIALS_H
#define GRIDLAW_TESTS_TRIALS_H

#include "support/random_rules.h"

typedef struct {
    RandomRules random;
    BruteForce found;
    int *tallies; /* the check's own, which last from case to case */
} Trial;

/* It fails the test itself, and returns whether all was well. */
typedef bool TrialCheck(Scope *scope, const Trial *trial);

/* Each test starts from a seed of its own, so that together they meet more cases. */
typedef struct {
    uint64_t start, count;
    int left_out;
} Seeds;

void run_trials(Scope *scope, Seeds seeds, TrialCheck *check, int *tallies);

#endif
