#include "generate/draft.h"

const Model *draft_model(Scope *scope, const Draft *draft, bool with_givens) {
    const Layout *layout = &draft->layout;
    Puzzle *puzzle = puzzle_new(scope, layout->height, layout->width, (Position){0});
    if (layout->regions)
        puzzle_set_regions(scope, puzzle, layout->regions);
    for (int cell = 0; with_givens && cell < layout->cell_count; cell++)
        if (draft->givens.given[cell])
            puzzle->givens[cell] = draft->givens.solution[cell];
    return ground(scope, draft->spec->rules, &draft->spec->settings, puzzle);
}

int count_givens(const Draft *draft) {
    int count = 0;
    for (int cell = 0; cell < draft->layout.cell_count; cell++)
        count += draft->givens.given[cell];
    return count;
}

int *order_of_removal(Scope *scope, const Draft *draft) {
    const int cell_count = draft->layout.cell_count, *solution = draft->givens.solution;
    int *totals = NEW_ARRAY(scope, int, draft->spec->bare->symbols.count);
    for (int cell = 0; cell < cell_count; cell++)
        totals[solution[cell]]++;
    const int *shuffled = shuffled_numbers(scope, draft->random, cell_count);
    int *order = NEW_ARRAY(scope, int, cell_count);
    for (int i = 0, front = 0, back = cell_count; i < cell_count; i++)
        order[2 * totals[solution[shuffled[i]]] > cell_count ? front++ : --back] = shuffled[i];
    return order;
}

/* Without one given, any new solution differs in that very cell. One pass is enough, since a
 * given that is needed now is needed among fewer givens too. */
void remove_needless_givens(Scope *outer, Draft *draft) {
    Scope *scope = scope_open(outer);
    const Model *model = draft_model(scope, draft, false);
    Oracle *oracle = oracle_new(scope, model, NO_DECISION_LIMIT);
    const int *order = order_of_removal(scope, draft);
    bool *given = draft->givens.given;
    for (int i = 0; i < model->cell_count; i++) {
        if (!given[order[i]])
            continue;
        given[order[i]] = false;
        given[order[i]] = oracle_can_differ(oracle, draft->givens, order[i]);
    }
    scope_close(scope);
}
