/* Take m cells that must all differ. Renaming the q symbols maps the solutions with any one filling
 * of those cells onto those with any other, so all q (q-1) ... (q-m+1) fillings have as many. */
#include "count/problem.h"

#include "formula/symbol_symmetry.h"

/* Of two as large, the one that a sweep finishes first. */
static bool is_better_group(const Tally *tally, const Tally *best) {
    return tally->size > best->size ||
           (tally->size == best->size && tally->size > 0 &&
            tally->cells[tally->size - 1] < best->cells[best->size - 1]);
}

/* What holds of one symbol holds of all, so "at most one" of any says that the cells differ. */
static Tally largest_group_that_differs(const Problem *problem, const int *first_cell) {
    Tally best = {.cells = first_cell, .size = 1};
    FOR_EACH (const Tally, tally, problem->formula->stated)
        if (tally->when_cell == ALWAYS && tally->most == 1 &&
            tally->size <= problem->model->symbols.count && is_better_group(tally, &best))
            best = *tally;
    return best;
}

const Problem *fix_symbol_names(Scope *scope, const Problem *problem, mpz_ptr factor) {
    const Model *model = problem->model;
    mpz_set_ui(factor, 1);
    int first_cell = 0;
    while (first_cell < model->cell_count && model->puzzle->givens[first_cell] == HOLE)
        first_cell++;
    if (problem->question.by || first_cell == model->cell_count ||
        interchangeable_symbols(scope, model).count < model->symbols.count)
        return problem;
    const Tally group = largest_group_that_differs(problem, &first_cell);
    Puzzle *puzzle = puzzle_copy(scope, model->puzzle);
    for (int i = 0; i < group.size; i++) {
        puzzle->givens[group.cells[i]] = i;
        mpz_mul_ui(factor, factor, (unsigned long)(model->symbols.count - i));
    }
    Model *fixed = COPY_ARRAY(scope, model, 1);
    fixed->puzzle = puzzle;
    return problem_new(scope, fixed, problem->question);
}
