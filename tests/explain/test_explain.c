#include "deduce/deduce.h"
#include "solve/solve.h"
#include "support/confirm.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <string.h>

static Answer solve(Scope *scope, const Model *model) {
    return solve_model(scope, model, &(SolveOptions){0});
}

static const Model *with_cell(Scope *scope, const Model *model, int cell, int content) {
    int *givens = model_givens(scope, model);
    givens[cell] = content;
    return model_with_givens(scope, model, givens);
}

static SpareGivens spare_of(Scope *scope, const Model *model) {
    return find_spare_givens(scope, theory_new(scope, model));
}

static bool same_grids(const Model *model, const int *a, const int *b) {
    return memcmp(a, b, (size_t)model->site_count * sizeof(int)) == 0;
}

static bool path_holds(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    const Explanation path = explain_answer(scope, answer);
    int *grid = model_givens(scope, model);
    for (int cell = 0; model->symbols.left_out && cell < model->cell_count; cell++)
        grid[cell] = answer->grid[cell];
    bool is_news = true;
    FOR_EACH (const Step, step, path.steps)
        FOR_EACH (const int, literal, step->literals) {
            const int cell = literal_site(path.theory, *literal);
            is_news &= grid[cell] == UNDECIDED;
            if (literal_decides(path.theory, *literal))
                grid[cell] = literal_symbol(path.theory, *literal);
        }
    return EXPECT(is_news) && EXPECT(same_grids(model, grid, answer->grid)) &&
           EXPECT(confirm_steps(scope, path.theory, path.steps)) &&
           EXPECT_INT(grade_puzzle(scope, model, answer->grid), path.grade);
}

static bool conflict_holds(Scope *scope, const Answer *answer) {
    const Explanation none = explain_answer(scope, answer);
    return EXPECT(none.conflict.is_minimal) &&
           EXPECT(confirm_conflict(scope, none.theory, none.conflict.premises)) &&
           EXPECT(confirm_steps(scope, none.theory, none.conflict.reasoning));
}

static bool hint_holds(Scope *scope, const Answer *answer) {
    const Explanation hint = give_hint(scope, answer, NULL);
    return EXPECT(hint.steps.count <= 1) && EXPECT(confirm_steps(scope, hint.theory, hint.steps));
}

/* A cell is undecided if more than one symbol there leaves a solution. */
static bool ambiguity_holds(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    const int *common = explain_answer(scope, answer).answer.grid;
    for (int cell = 0; cell < model->site_count; cell++) {
        int expected = answer->grid[cell];
        for (int symbol = 0; symbol < symbols_at(model, cell); symbol++)
            if (site_given(model, cell) == UNDECIDED && symbol != answer->grid[cell] &&
                solve(scope, with_cell(scope, model, cell, symbol)).grid)
                expected = UNDECIDED;
        if (!EXPECT_INT(common[cell], expected))
            return false;
    }
    return true;
}

/* Adds givens where two solutions differ. */
static Answer make_unique(Scope *scope, Answer answer, Random *random) {
    while (answer.verdict == VERDICT_MULTIPLE) {
        int cell;
        do
            cell = random_below(random, answer.model->site_count);
        while (answer.grid[cell] == answer.other[cell]);
        const int *grid = random_below(random, 2) ? answer.grid : answer.other;
        answer = solve(scope, with_cell(scope, answer.model, cell, grid[cell]));
    }
    return answer;
}

static Answer drop_spare_givens(Scope *scope, Answer answer) {
    const Ints spare = spare_of(scope, answer.model).together;
    FOR_EACH (const int, cell, spare)
        answer.model = with_cell(scope, answer.model, *cell, UNDECIDED);
    return solve(scope, answer.model);
}

/* The first open cell gets a symbol that the only solution does not have there. */
static bool mistake_holds(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    int cell = 0;
    while (cell < model->site_count &&
           (site_given(model, cell) != UNDECIDED || symbols_at(model, cell) == 1))
        cell++;
    if (cell == model->site_count)
        return true;
    const Answer spoilt = solve(
        scope, with_cell(scope, model, cell, (answer->grid[cell] + 1) % symbols_at(model, cell)));
    const Blame known = give_hint(scope, answer, model_givens(scope, spoilt.model)).blame;
    const Blame guessed = give_hint(scope, &spoilt, NULL).blame;
    bool is_suspected = false;
    FOR_EACH (const int, suspect, guessed.sites)
        is_suspected |= *suspect == cell;
    return EXPECT(known.sites.count == 1 && known.sites.items[0] == cell) &&
           EXPECT(is_suspected && guessed.kind != BLAME_SOME) && conflict_holds(scope, &spoilt);
}

static bool unique_holds(Scope *scope, const Answer *answer) {
    return EXPECT_INT(answer->verdict, VERDICT_UNIQUE) && path_holds(scope, answer) &&
           hint_holds(scope, answer) && mistake_holds(scope, answer);
}

static bool everything_holds(Scope *scope, const Model *model, uint64_t seed) {
    const Answer answer = solve(scope, model);
    if (answer.verdict == VERDICT_NONE)
        return conflict_holds(scope, &answer);
    if (answer.verdict == VERDICT_MULTIPLE &&
        !(ambiguity_holds(scope, &answer) && hint_holds(scope, &answer)))
        return false;
    const Answer unique = drop_spare_givens(scope, make_unique(scope, answer, &(Random){seed}));
    return unique_holds(scope, &unique);
}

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
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(400); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_EVERYTHING & ~WITH_OBJECTIVE);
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
        const Answer one = solve(scope, regions_model(scope, "trees", "k=1", golf[i]));
        const Answer two = solve(scope, regions_model(scope, "trees", "k=2", golf[i]));
        unique_holds(scope, &one);
        conflict_holds(scope, &two);
    }
}

static void check_minimal_puzzles(Scope *scope, const Model *model, int count) {
    const Answer empty = solve(scope, model);
    for (int seed = 1; seed <= count; seed++) {
        const Answer answer =
            drop_spare_givens(scope, make_unique(scope, empty, &(Random){(uint64_t)seed}));
        unique_holds(scope, &answer);
    }
}

static const char anti_knight[] = "use sudoku\naround any by knight: none of same";

TEST(explanations_of_sudoku_hold) {
    check_minimal_puzzles(scope, model_of(scope, "use sudoku", "size=9"), 3);
    check_minimal_puzzles(scope, model_of(scope, anti_knight, "size=6 h=2"), 4);
}

TEST(explanations_of_full_size_anti_knight_sudoku_hold) {
    const Answer full = solve(scope, model_of(scope, anti_knight, "size=9"));
    const Model *model = full.model;
    for (int cell = 0; cell < model->site_count; cell += 5)
        model = with_cell(scope, model, cell, full.grid[cell]);
    const Answer answer = make_unique(scope, solve(scope, model), &(Random){1});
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
    const Answer answer = make_unique(scope, solve(scope, empty), &(Random){7});
    const Model *model = answer.model;
    const Ints spare = spare_of(scope, model).alone;
    int next = 0;
    for (int cell = 0; cell < model->site_count; cell++)
        if (site_given(model, cell) >= 0 &&
            solve(scope, with_cell(scope, model, cell, UNDECIDED)).verdict == VERDICT_UNIQUE)
            EXPECT(next < spare.count && spare.items[next++] == cell);
    EXPECT(next > 0 && next == spare.count);
    EXPECT_INT(spare_of(scope, drop_spare_givens(scope, answer).model).alone.count, 0);
}

/* Puzzles that need it are slow to test, so it is asked for every step of an easy one. */
TEST(the_last_resort_gives_steps_that_hold) {
    const Answer answer = solve(scope, regions_model(scope, "trees", "k=1", golf[0]));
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
    const Answer answer = solve(scope, regions_model(scope, "trees", "k=1", golf[3]));
    const Explanation path = explain_answer(scope, &answer);
    path.steps.items[0].premises.count--;
    EXPECT(!confirm_steps(scope, path.theory, path.steps));

    const Answer none = solve(scope, model_of(scope, "use kings", "size=3 k=1"));
    const Explanation why = explain_answer(scope, &none);
    Ints fewer = why.conflict.premises, all = {0};
    fewer.count--;
    for (int premise = 0; premise < why.theory->premises.count; premise++)
        PUSH(scope, all, premise);
    EXPECT(!confirm_conflict(scope, why.theory, fewer));
    EXPECT(!confirm_conflict(scope, why.theory, all));
}
