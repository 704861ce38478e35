/* Explaining, hinting and generating in the wider language, against the reference. */
#include "reason/generate/generate.h"
#include "support/explaining.h"
#include "support/models.h"
#include "support/reference.h"
#include "support/test.h"
#include "support/trials.h"

#include <stdio.h>

static bool are_true_of_all(const Trial *trial, const Explanation *said) {
    FOR_EACH (const Step, step, said->steps)
        FOR_EACH (const int, literal, step->literals)
            FOR_EACH (const int *const, solution, trial->found.solutions) {
                const Theory *theory = said->theory;
                if (is_auxiliary(theory, *literal))
                    continue;
                const int held = (*solution)[literal_site(theory, *literal)];
                if (!EXPECT_INT(held == literal_symbol(theory, *literal),
                                literal_decides(theory, *literal)))
                    return false;
            }
    return true;
}

static bool shows_what_all_share(const Trial *trial, const int *shown) {
    const BruteForce *found = &trial->found;
    for (int site = 0; site < trial->random.model->site_count; site++) {
        int shared = found->solutions.items[0][site];
        FOR_EACH (const int *const, solution, found->solutions)
            shared = (*solution)[site] == shared ? shared : UNDECIDED;
        if (!EXPECT_INT(shown[site], shared))
            return false;
    }
    return true;
}

static bool says_nothing_false(Scope *scope, const Trial *trial) {
    const Model *model = trial->random.model;
    const Answer answer = solve_plainly(scope, model);
    if (!EXPECT_INT(answer.grid != NULL, trial->found.solutions.count > 0))
        return false;
    if (answer.grid) {
        const Explanation all = explain_answer(scope, &answer);
        const Explanation hint = give_hint(scope, &answer, NULL);
        trial->tallies[0] += hint.steps.count;
        if (!are_true_of_all(trial, &all) || !are_true_of_all(trial, &hint) ||
            !shows_what_all_share(trial, all.answer.grid))
            return false;
    }
    /* Without its givens such a grid is too large for what confirms a conflict. */
    return trial->random.features & WITH_GIVENS ||
           everything_holds(scope, model, trial->random.seed);
}

TEST(what_is_said_of_wider_rules_is_true) {
    int hints = 0;
    run_trials(scope, (Seeds){3000, 85, WITH_OBJECTIVE}, says_nothing_false, &hints);
    EXPECT_OF_ALL_SEEDS(hints > 20);
}

typedef struct {
    const RandomRules *random;
    Answer answer;
} Order;

static void fill_order(Scope *scope, void *data) {
    Order *order = data;
    const Model *model = order->random->model;
    const Settings size =
        settings_of(scope, format_string(scope, "height=%d width=%d", model->height, model->width));
    const PuzzleSpec spec = spec_new(scope, order->random->rules, &size, (Wishes){0});
    for (uint64_t tries = 0; !order->answer.model && tries < 50; tries++)
        order->answer = generate_puzzle(scope, &spec, order->random->seed + tries);
}

/* The reference reads the new puzzle under the same statements. */
static bool makes_unique(Scope *scope, const Trial *trial) {
    Order order = {.random = &trial->random};
    const Failure *failure = failure_of(scope, fill_order, &order);
    if (failure->status)
        return EXPECT_CONTAINS(failure->message, "cannot generate");
    Reference *world = COPY_ARRAY(scope, trial->random.reference, 1);
    world->puzzle = COPY_ARRAY(scope, order.answer.model->puzzle, 1);
    world->puzzle->givens = model_givens(scope, order.answer.model);
    for (int cell = 0; !world->has_symbols && cell < world->cell_count; cell++)
        world->puzzle->givens[cell] = ref_is_hole(world, cell) ? HOLE : UNDECIDED;
    RandomRules made = trial->random;
    made.reference = world;
    made.puzzle = world->puzzle;
    const BruteForce found = brute_force(scope, &made);
    trial->tallies[0]++;
    if (EXPECT_INT(found.solutions.count, 1) &&
        EXPECT(is_brute_solution(&made, &found, order.answer.grid)))
        return true;
    printf("\nthe generated puzzle:");
    print_random_rules(scope, &made);
    return false;
}

TEST(wider_rules_generate_unique_puzzles_or_say_why_not) {
    int made = 0;
    run_trials(scope, (Seeds){4000, 85, WITH_HOLES | WITH_GIVENS | WITH_OBJECTIVE}, makes_unique,
               &made);
    EXPECT_OF_ALL_SEEDS(made > 20);
}
