/* Work on a setter's puzzle, held to the checker on every filling of its grid. */
#include "model/checker.h"
#include "reason/generate/generate.h"
#include "solve/solve.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    RandomRules random;
    BruteForce found;
    Task task;
    const Model *model;
    const int *solution;
    Answer made;
} Case;

static Case random_case(Scope *scope, uint64_t seed) {
    const RandomRules random = seed % 2
                                   ? random_rules(scope, seed, WITH_EVERYTHING & ~WITH_OBJECTIVE)
                                   : wider_rules(scope, seed, WITH_OBJECTIVE);
    return (Case){random, brute_force(scope, &random), .model = random.model};
}

static const Model *model_of(Scope *scope, const Case *test, const Puzzle *puzzle) {
    return ground(scope, test->random.rules, &test->random.model->parameters, puzzle);
}

static bool has_only(Scope *outer, const Case *test, const Model *model, const int *solution) {
    Scope *scope = scope_open(outer);
    int count = 0;
    for (int i = 0; i < test->found.fillings.count && count < 2; i++)
        count += is_solution(scope, model, test->found.fillings.items[i]);
    const bool has = count == 1 && is_solution(scope, model, solution);
    scope_close(scope);
    return has;
}

static bool is_same_clue(Scope *scope, const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->place == b->place && a->side == b->side &&
           a->cells.items == b->cells.items &&
           strcmp(clue_entry(scope, a), clue_entry(scope, b)) == 0;
}

static bool has_clue(Scope *scope, Clues clues, const Clue *wanted) {
    FOR_EACH (const Clue, clue, clues)
        if (is_same_clue(scope, clue, wanted))
            return true;
    return false;
}

static const Model *without(Scope *scope, const Case *test, const Model *model, Clues gone) {
    Puzzle *fewer = puzzle_copy(scope, model->puzzle);
    fewer->clues = (Clues){0};
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (!has_clue(scope, gone, clue))
            PUSH(scope, fewer->clues, *clue);
    return model_of(scope, test, fewer);
}

static void revise(Scope *scope, void *data) {
    Case *test = data;
    const PuzzleSpec spec =
        spec_from(scope, test->random.rules, test->model, test->task, test->solution, (Wishes){0});
    test->made = generate_puzzle(scope, &spec, test->random.seed);
}

/* False if it was refused, or found nothing. */
static bool try_revising(Scope *scope, Case *test, Task task, const int *solution) {
    test->task = task;
    test->solution = solution;
    test->made = (Answer){0};
    const Failure *failure = failure_of(scope, revise, test);
    if (failure->status &&
        !(EXPECT(task != TASK_THIN) && EXPECT_CONTAINS(failure->message, "cannot ")))
        print_random_rules(scope, &test->random);
    return test->made.model != NULL;
}

static bool judges_spare_clues(Scope *scope, const Case *test, const Answer *unique) {
    const Model *model = unique->model;
    const SpareClues spare = find_spare_clues(scope, test->random.rules, unique);
    bool is_sound = EXPECT(spare.is_complete);
    FOR_EACH (Clue, clue, model->puzzle->clues)
        is_sound &= EXPECT(
            has_clue(scope, spare.alone, clue) ==
            has_only(scope, test, without(scope, test, model, (Clues){clue, 1, 1}), unique->grid));
    return is_sound &&
           EXPECT(has_only(scope, test, without(scope, test, model, spare.together), unique->grid));
}

/* Thinning frees sites that the fillings do not vary, so the solver judges. */
static bool thins(Scope *scope, Case *test, const Answer *unique) {
    test->model = unique->model;
    if (!try_revising(scope, test, TASK_THIN, unique->grid))
        return false;
    const Model *thin = test->made.model;
    bool is_sound = EXPECT(is_solution(scope, thin, unique->grid));
    FOR_EACH (Clue, clue, thin->puzzle->clues) {
        const Model *fewer = without(scope, test, thin, (Clues){clue, 1, 1});
        is_sound &= EXPECT(has_clue(scope, unique->model->puzzle->clues, clue));
        is_sound &= EXPECT(!is_solution(scope, fewer, unique->grid) ||
                           solve_model(scope, fewer, &(SolveOptions){0}).other);
    }
    return is_sound;
}

TEST(an_answer_gets_a_puzzle_whose_needless_clues_are_then_found) {
    uint64_t served = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(60); seed++) {
        Scope *own = scope_open(scope);
        Case test = random_case(own, seed);
        const int *solution = test.found.solutions.count ? test.found.solutions.items[0] : NULL;
        if (solution && try_revising(own, &test, TASK_ADD, solution)) {
            const Answer made = test.made;
            bool is_sound = EXPECT(has_only(own, &test, made.model, solution));
            FOR_EACH (const Clue, clue, test.model->puzzle->clues)
                is_sound &= EXPECT(has_clue(own, made.model->puzzle->clues, clue));
            if (!is_sound || !judges_spare_clues(own, &test, &made) || !thins(own, &test, &made))
                print_random_rules(own, &test.random);
            served++;
        }
        scope_close(own);
    }
    EXPECT(3 * served > seed_count(60));
}

TEST(a_filled_draft_is_unique_and_keeps_its_other_clues) {
    uint64_t served = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(60); seed++) {
        Scope *own = scope_open(scope);
        Case test = random_case(own, seed);
        const int *solution = test.found.solutions.count ? test.found.solutions.items[0] : NULL;
        if (solution && try_revising(own, &test, TASK_ADD, solution) &&
            test.made.model->puzzle->clues.count > 0) {
            Puzzle *draft = puzzle_copy(own, test.made.model->puzzle);
            const Clues clues = draft->clues;
            clues.items[clues.count - 1].value_count = 0;
            clues.items[clues.count - 1].shapes = NULL;
            test.model = model_of(own, &test, draft);
            if (try_revising(own, &test, TASK_FILL, NULL)) {
                const Model *model = test.made.model;
                bool is_sound = EXPECT(has_only(own, &test, model, test.made.grid)) &&
                                EXPECT_INT(model->puzzle->clues.count, clues.count);
                for (int i = 0; i < clues.count && is_sound; i++)
                    is_sound =
                        EXPECT(clues.items[i].value_count == 0 ||
                               strchr(clue_entry(own, &clues.items[i]), '?') ||
                               is_same_clue(own, &clues.items[i], &model->puzzle->clues.items[i]));
                for (int site = 0; site < model->site_count; site++)
                    is_sound &= EXPECT_INT(site_given(model, site), site_given(test.model, site));
                if (!is_sound)
                    print_random_rules(own, &test.random);
                served++;
            }
        }
        scope_close(own);
    }
    EXPECT(20 * served > seed_count(60));
}
