#include "support/explaining.h"

#include "solve/solve.h"
#include "support/confirm.h"
#include "support/test.h"

#include <string.h>

Answer solve_plainly(Scope *scope, const Model *model) {
    return solve_model(scope, model, &(SolveOptions){0});
}

const Model *with_cell(Scope *scope, const Model *model, int cell, int content) {
    int *givens = model_givens(scope, model);
    givens[cell] = content;
    return model_with_givens(scope, model, givens);
}

SpareGivens spare_of(Scope *scope, const Model *model) {
    return find_spare_givens(scope, theory_new(scope, model));
}

static bool same_grids(const Model *model, const int *a, const int *b) {
    return memcmp(a, b, (size_t)model->site_count * sizeof(int)) == 0;
}

static bool path_holds(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    const Explanation path = explain_answer(scope, answer);
    int *grid = model_givens(scope, model);
    for (int cell = 0; !model->geometry.has_symbols && cell < model->cell_count; cell++)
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

bool conflict_holds(Scope *scope, const Answer *answer) {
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
                solve_plainly(scope, with_cell(scope, model, cell, symbol)).grid)
                expected = UNDECIDED;
        if (!EXPECT_INT(common[cell], expected))
            return false;
    }
    return true;
}

Answer make_unique(Scope *scope, Answer answer, Random *random) {
    while (answer.verdict == VERDICT_MULTIPLE) {
        int cell;
        do
            cell = random_below(random, answer.model->site_count);
        while (answer.grid[cell] == answer.other[cell]);
        const int *grid = random_below(random, 2) ? answer.grid : answer.other;
        answer = solve_plainly(scope, with_cell(scope, answer.model, cell, grid[cell]));
    }
    return answer;
}

Answer drop_spare_givens(Scope *scope, Answer answer) {
    const Ints spare = spare_of(scope, answer.model).together;
    FOR_EACH (const int, cell, spare)
        answer.model = with_cell(scope, answer.model, *cell, UNDECIDED);
    return solve_plainly(scope, answer.model);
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
    const Answer spoilt = solve_plainly(
        scope, with_cell(scope, model, cell, (answer->grid[cell] + 1) % symbols_at(model, cell)));
    const Blame known = give_hint(scope, answer, model_givens(scope, spoilt.model)).blame;
    const Blame guessed = give_hint(scope, &spoilt, NULL).blame;
    bool is_suspected = false;
    FOR_EACH (const int, suspect, guessed.sites)
        is_suspected |= *suspect == cell;
    return EXPECT(known.sites.count == 1 && known.sites.items[0] == cell) &&
           EXPECT(is_suspected && guessed.kind != BLAME_SOME) && conflict_holds(scope, &spoilt);
}

bool unique_holds(Scope *scope, const Answer *answer) {
    return EXPECT_INT(answer->verdict, VERDICT_UNIQUE) && path_holds(scope, answer) &&
           hint_holds(scope, answer) && mistake_holds(scope, answer);
}

bool everything_holds(Scope *scope, const Model *model, uint64_t seed) {
    const Answer answer = solve_plainly(scope, model);
    if (answer.verdict == VERDICT_NONE)
        return conflict_holds(scope, &answer);
    if (answer.verdict == VERDICT_MULTIPLE &&
        !(ambiguity_holds(scope, &answer) && hint_holds(scope, &answer)))
        return false;
    const Answer unique = drop_spare_givens(scope, make_unique(scope, answer, &(Random){seed}));
    return unique_holds(scope, &unique);
}
