#include "reason/deduce/deduce.h"
#include "support/confirm.h"
#include "support/explaining.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

TEST(explanations_of_random_models_hold) {
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Scope *own = scope_open(scope);
        const RandomModel random = random_model(own, seed);
        if (!everything_holds(own, random.model, seed)) {
            print_random_model(&random, seed);
            return;
        }
        scope_close(own);
    }
}

TEST(explanations_of_random_rules_hold) {
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(200); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING & ~WITH_GIVENS);
        if (!everything_holds(own, random.model, seed)) {
            print_random_rules(own, &random);
            return;
        }
        scope_close(own);
    }
}

static const Model *regions_model(Scope *scope, const char *rules, const char *settings,
                                  const char *letters) {
    const Settings parsed = settings_of(scope, settings);
    return ground(scope, rules_load(scope, rules), &parsed, puzzle_of_regions(scope, letters));
}

static const char *const golf[] = {
    "aabbbbaabbbbaaccbbacccdbecccdbeeefff", "aabcccaaccccaaddceaeeeeeaeeefeeeeeee",
    "aaaabbaacbbbaadddbaddeefddddeedddeee", "abbbcdabebcdadddddddddddeffdffeeffff"};

TEST(explanations_of_the_golf_puzzles_hold) {
    for (int i = 0; i < COUNT_OF(golf); i++) {
        const Answer one = solve_plainly(scope, regions_model(scope, "trees", "k=1", golf[i]));
        const Answer two = solve_plainly(scope, regions_model(scope, "trees", "k=2", golf[i]));
        unique_holds(scope, &one);
        conflict_holds(scope, &two);
    }
}

static void check_minimal_puzzles(Scope *scope, const Model *model, int count) {
    const Answer empty = solve_plainly(scope, model);
    for (int seed = 1; seed <= count; seed++) {
        const Answer answer =
            drop_spare_givens(scope, make_unique(scope, empty, &(Random){(uint64_t)seed}));
        unique_holds(scope, &answer);
    }
}

static const char anti_knight[] = "use sudoku\naround any by knight: none of same";

TEST(explanations_of_sudoku_hold) {
    check_minimal_puzzles(scope, model_of(scope, "use sudoku", "size=9"), 1);
    check_minimal_puzzles(scope, model_of(scope, anti_knight, "size=6 h=2"), 4);
}

TEST(explanations_of_full_size_anti_knight_sudoku_hold) {
    const Answer full = solve_plainly(scope, model_of(scope, anti_knight, "size=9"));
    const Model *model = full.model;
    for (int cell = 0; cell < model->site_count; cell += 5)
        model = with_cell(scope, model, cell, full.grid[cell]);
    const Answer answer = make_unique(scope, solve_plainly(scope, model), &(Random){1});
    unique_holds(scope, &answer);
}

TEST(explanations_of_takuzu_hold) {
    check_minimal_puzzles(scope, model_of(scope, "use takuzu", "size=8"), 6);
}

TEST(explanations_of_two_trees_a_line_hold) {
    check_minimal_puzzles(scope, model_of(scope, "use kings", "size=10 k=2"), 3);
}

TEST(explanations_of_norinori_hold) {
    check_minimal_puzzles(
        scope, regions_model(scope, "norinori", "", "aaabbbaaabbbcccdddcccdddeeefffeeefff"), 6);
}

TEST(spare_givens_are_those_that_can_go) {
    const Model *empty = model_of(scope, "use sudoku", "size=6 h=2");
    const Answer answer = make_unique(scope, solve_plainly(scope, empty), &(Random){7});
    const Model *model = answer.model;
    const Ints spare = spare_of(scope, model).alone;
    int next = 0;
    for (int cell = 0; cell < model->site_count; cell++)
        if (site_given(model, cell) >= 0 &&
            solve_plainly(scope, with_cell(scope, model, cell, UNDECIDED)).verdict ==
                VERDICT_UNIQUE)
            EXPECT(next < spare.count && spare.items[next++] == cell);
    EXPECT(next > 0 && next == spare.count);
    EXPECT_INT(spare_of(scope, drop_spare_givens(scope, answer).model).alone.count, 0);
}

/* Puzzles that need it are slow to test, so it is asked for every step of an easy one. */
TEST(the_last_resort_gives_steps_that_hold) {
    const Answer answer = solve_plainly(scope, regions_model(scope, "trees", "k=1", golf[0]));
    const Theory *theory = theory_new(scope, answer.model);
    Deducer *deducer = deducer_new(scope, theory, NULL, answer.grid);
    Steps steps = {0};
    while (deduce_by_search(deducer, 0)) {
        Step step = {0};
        PUSH(scope, step.literals, deducer->found.literals.items[0]);
        FOR_EACH (const int, premise, deducer->support->premises)
            PUSH(scope, step.premises, *premise);
        PUSH(scope, steps, step);
        deducer_accept(deducer);
        deducer->found.literals.count = 0;
        support_clear(deducer->support);
    }
    EXPECT_INT(steps.count, 36);
    EXPECT(confirm_steps(scope, theory, steps));
}

TEST(the_confirmation_rejects_what_is_wrong) {
    const Answer answer = solve_plainly(scope, regions_model(scope, "trees", "k=1", golf[3]));
    const Explanation path = explain_answer(scope, &answer);
    path.steps.items[0].premises.count--;
    EXPECT(!confirm_steps(scope, path.theory, path.steps));

    const Answer none = solve_plainly(scope, model_of(scope, "use kings", "size=3 k=1"));
    const Explanation why = explain_answer(scope, &none);
    Ints fewer = why.conflict.premises, all = {0};
    fewer.count--;
    for (int premise = 0; premise < why.theory->premises.count; premise++)
        PUSH(scope, all, premise);
    EXPECT(!confirm_conflict(scope, why.theory, fewer));
    EXPECT(!confirm_conflict(scope, why.theory, all));
}
