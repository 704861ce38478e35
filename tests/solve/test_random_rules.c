/* Solving and counting, from rule text onwards, against the reference. */
#include "count/count.h"
#include "formula/drawn/drawn.h"
#include "solve/solve.h"
#include "support/test.h"
#include "support/trials.h"

#include <stdio.h>

enum { AMO_METHODS = AMO_COMMANDER + 1, CARDINALITY_METHODS = CARDINALITY_TOTALIZER + 1 };

typedef struct {
    RandomRules random;
    BruteForce expected;
    const Engine *engine;
    bool is_counted, agrees;
    int swept;
} Attempt;

static bool is_expected(const Attempt *test, const int *grid) {
    return is_brute_solution(&test->random, &test->expected, grid);
}

static bool solves(Scope *scope, const Attempt *test, Methods methods) {
    const int count = test->expected.solutions.count;
    const Answer answer =
        solve_model(scope, test->random.model, &(SolveOptions){.methods = methods});
    return EXPECT_INT(answer.verdict, count == 0   ? VERDICT_NONE
                                      : count == 1 ? VERDICT_UNIQUE
                                                   : VERDICT_MULTIPLE) &&
           EXPECT(count < 1 || is_expected(test, answer.grid)) &&
           EXPECT(count < 2 || is_expected(test, answer.other));
}

static bool counts(Scope *scope, const Attempt *test, const Engine *engine, Methods methods) {
    const CountOptions options = {.engine = engine, .methods = methods};
    if (EXPECT_INT(mpz_get_si(count_solutions(scope, test->random.model, &options).number),
                   test->expected.solutions.count))
        return true;
    printf("\nengine %s", engine ? engine->name : "auto");
    return false;
}

static void count_by_engine(Scope *scope, void *data) {
    Attempt *test = data;
    test->is_counted = counts(scope, test, test->engine, (Methods){0});
}

/* Each encoding's methods take turns, so that a case meets them all. */
static void try_case(Scope *scope, void *data) {
    static const Engine *const engines[] = {NULL, &symmetry_engine, &sweep_engine, &rows_engine};
    Attempt *test = data;
    for (int amo = 0; amo < AMO_METHODS; amo++) {
        const Methods methods = {
            (AmoMethod)amo,
            (CardinalityMethod)((test->random.seed + (uint64_t)amo) % CARDINALITY_METHODS)};
        const bool lists = test->expected.solutions.count <= 64 ||
                           test->random.seed % AMO_METHODS == (uint64_t)amo;
        if (!solves(scope, test, methods) || (lists && !counts(scope, test, &sat_engine, methods)))
            return;
    }
    for (int i = 0; i < COUNT_OF(engines); i++) {
        test->engine = engines[i];
        const char *refusal = failure_of(scope, count_by_engine, test)->message;
        test->swept += engines[i] == &sweep_engine && !*refusal;
        if (*refusal ? !EXPECT(engines[i] != NULL) || !EXPECT_CONTAINS(refusal, "does not fit")
                     : !test->is_counted)
            return;
    }
    test->agrees = true;
}

TEST(random_rules_have_the_verdict_and_count_of_brute_force) {
    int with_several = 0, with_none = 0, swept = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(150); seed++) {
        Scope *own = scope_open(scope);
        Attempt test = {.random = random_rules(own, seed, WITH_EVERYTHING)};
        test.expected = brute_force(own, &test.random);
        with_several += test.expected.solutions.count > 1;
        with_none += test.expected.solutions.count == 0;
        EXPECT_STRING(failure_of(own, try_case, &test)->message, "");
        swept += test.swept;
        if (!test.agrees)
            print_random_rules(own, &test.random);
        scope_close(own);
    }
    EXPECT(with_none > 0 && with_several > with_none && swept > with_none);
}

enum { WITH_NO_SOLUTION, WITH_ONE, WITH_SEVERAL };
enum { BY_PLACEMENTS = WITH_SEVERAL + 1, BY_SUBSETS, BY_MEMBERSHIP, BY_CUTS, TALLIES };

/* How the drawn groups of a case are carried. */
static void tally_methods(Scope *scope, const Trial *trial) {
    const Formula *formula =
        formula_new(scope, trial->random.model,
                    &(FormulaOptions){.presolve = PRESOLVE_FULL, .ignores_objective = true});
    const Drawn *drawn = formula->lowering ? formula->lowering->drawn : NULL;
    bool uses[TALLIES] = {[BY_MEMBERSHIP] = formula->kinds & PRIMITIVE_BIT(PRIMITIVE_COMPONENT),
                          [BY_CUTS] = formula->kinds & PRIMITIVE_BIT(PRIMITIVE_LAZY)};
    for (int i = 0; drawn && i < drawn->divisions.count; i++)
        uses[BY_PLACEMENTS] |= drawn->divisions.items[i] && drawn->divisions.items[i]->cases;
    for (int i = 0; drawn && i < drawn->listed.count; i++)
        uses[BY_SUBSETS] |= drawn->listed.items[i] && drawn->listed.items[i]->cases;
    for (int method = BY_PLACEMENTS; method < TALLIES; method++)
        trial->tallies[method] += uses[method];
}

static bool solves_and_lists(Scope *scope, const Trial *trial) {
    const Attempt test = {.random = trial->random, .expected = trial->found};
    const uint64_t seed = trial->random.seed;
    const Methods methods = {(AmoMethod)(seed % AMO_METHODS),
                             (CardinalityMethod)(seed % CARDINALITY_METHODS)};
    trial->tallies[min_int(WITH_SEVERAL, trial->found.solutions.count)]++;
    if (trial->found.solutions.count > 0)
        tally_methods(scope, trial);
    return solves(scope, &test, (Methods){0}) && counts(scope, &test, &sat_engine, methods);
}

TEST(wider_rules_have_the_verdict_and_count_of_brute_force) {
    int tallies[TALLIES] = {0};
    run_trials(scope, (Seeds){0, 340, 0}, solves_and_lists, tallies);
    EXPECT(tallies[WITH_NO_SOLUTION] > 0 && tallies[WITH_ONE] > 0);
    EXPECT(tallies[WITH_SEVERAL] > 3 * tallies[WITH_NO_SOLUTION]);
    for (int method = BY_PLACEMENTS; method < TALLIES; method++)
        EXPECT_OF_ALL_SEEDS(tallies[method] > 10);
}
