/* A step's sentence must name all that the step needs. */
#include "solve/solve.h"
#include "support/confirm.h"
#include "support/models.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <ctype.h>
#include <string.h>

static bool names(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name))
        if (!isdigit((unsigned char)at[strlen(name)]))
            return true;
    return false;
}

/* A given is in sight if the sentence names it, or the step's main group has it. */
static bool is_in_sight(Scope *scope, const Theory *theory, const Step *step, int cell) {
    const Group *group = theory->premises.items[step->premises.items[0]].group;
    return names(step->text, cell_name(scope, theory->model->width, cell)) ||
           group_has_cell(group, cell);
}

/* The step with only the givens that are in sight, and all those in its main group. */
static Step as_told(Scope *scope, const Theory *theory, const Step *step) {
    Step told = {.literals = step->literals};
    FOR_EACH (const int, premise, step->premises)
        if (theory->premises.items[*premise].kind != PREMISE_GIVEN)
            PUSH(scope, told.premises, *premise);
    for (int cell = 0; cell < theory->model->cell_count; cell++)
        if (theory->given_premises[cell] != NO_PREMISE && is_in_sight(scope, theory, step, cell))
            PUSH(scope, told.premises, theory->given_premises[cell]);
    return told;
}

static const char miracle[] = "use sudoku\n"
                              "around any by king: none of same\n"
                              "around any by knight: none of same\n"
                              "around 1 by orthogonal: none of 2\n"
                              "around 2 by orthogonal: none of 3\n"
                              "around 3 by orthogonal: none of 4\n"
                              "around 4 by orthogonal: none of 5\n"
                              "around 5 by orthogonal: none of 6\n"
                              "around 6 by orthogonal: none of 7\n"
                              "around 7 by orthogonal: none of 8\n"
                              "around 8 by orthogonal: none of 9\n";

static const char unlike_neighbours[] = "use latin\n"
                                        "around 1 by orthogonal: none of 2\n"
                                        "around 2 by orthogonal: none of 3\n"
                                        "around 4 by knight: at most 1 of 5\n";

static Explanation hint_with(Scope *scope, const Model *model, const int *givens) {
    const Answer answer =
        solve_model(scope, model_with_givens(scope, model, givens), &(SolveOptions){0});
    return give_hint(scope, &answer, NULL);
}

TEST(a_last_place_names_the_other_symbols_that_block_it) {
    const Model *model = model_of(scope, miracle, "size=9");
    int *givens = model_givens(scope, model);
    givens[4 * 9 + 2] = 0;
    givens[5 * 9 + 6] = 1;
    EXPECT_CONTAINS(hint_with(scope, model, givens).text,
                    "r4c6 must be 1: box 5 needs a 1, and the 1 at r5c3 and the 2 at r6c7 leave");
}

TEST(a_hidden_single_follows_from_the_cells_that_it_names) {
    const Model *model = model_of(scope, unlike_neighbours, "size=6");
    const int *solution = solve_model(scope, model, &(SolveOptions){0}).grid;
    int confirmed = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        int *givens = model_givens(scope, model);
        for (int i = 0; i < 12; i++) {
            const int cell = random_below(&random, model->cell_count);
            givens[cell] = solution[cell];
        }
        const Explanation hint = hint_with(scope, model, givens);
        if (!strstr(hint.text, "(hidden single") || strchr(hint.text, '\n'))
            continue;
        Step told = as_told(scope, hint.theory, hint.steps.items);
        if (!EXPECT(confirm_steps(scope, hint.theory, (Steps){&told, 1, 1})))
            EXPECT_STRING(hint.text, "");
        confirmed++;
    }
    EXPECT(confirmed >= 50);
}

static bool quotes_its_rules(Scope *scope, const Theory *theory, const Step *step) {
    bool holds = true;
    FOR_EACH (const int, index, step->premises) {
        const Premise *premise = &theory->premises.items[*index];
        if (!has_clue(premise) || (theory->has_candidates && index != step->premises.items))
            continue;
        const Rule *rule = premise->rule;
        holds &= EXPECT_CONTAINS(step->text, rule->comment ? rule->comment : rule->text);
        /* Long lists are summed up. */
        if (step->premises.count <= 12 && step->literals.count == 1)
            holds &= EXPECT_CONTAINS(step->text, group_name(scope, theory->model, premise->group));
    }
    return holds;
}

TEST(a_step_names_its_clues_and_quotes_their_rules) {
    int steps = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(300); seed++) {
        Scope *own = scope_open(scope);
        const RandomRules random = random_rules(own, seed, WITH_CLUES | WITH_LINES | WITH_AREAS);
        const Answer answer = solve_model(own, random.model, &(SolveOptions){0});
        if (answer.grid) {
            const Theory *theory = theory_new(own, random.model);
            const Steps path = path_to_solution(
                own, theory, answer.other ? find_common_sites(own, &answer) : answer.grid);
            FOR_EACH (const Step, step, path)
                if (!quotes_its_rules(own, theory, step))
                    print_random_rules(own, &random);
            steps += path.count;
        }
        scope_close(own);
    }
    EXPECT_OF_ALL_SEEDS(steps > (int)seed_count(300) / 2);
}
