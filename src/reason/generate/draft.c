#include "reason/generate/draft.h"

#include "model/checker.h"

#include <stdlib.h>

Puzzle *draft_puzzle(Scope *scope, const Draft *draft, bool with_givens) {
    const Model *bare = draft->spec->bare;
    Puzzle *puzzle = puzzle_copy(scope, draft->spec->skeleton);
    if (puzzle->edges)
        puzzle->edges = COPY_ARRAY(scope, puzzle->edges, bare->site_count - bare->cell_count);
    if (draft->layout.regions && !puzzle->regions)
        puzzle_set_regions(scope, puzzle, draft->layout.regions);
    puzzle->clues = draft->clues;
    for (int site = 0; site < bare->site_count; site++) {
        const int content = draft->givens.solution[site];
        const bool is_shown = with_givens && draft->givens.given[site];
        if (is_shown || (site < bare->cell_count && content == HOLE))
            puzzle_give(scope, puzzle, &bare->geometry, site, content);
    }
    return puzzle;
}

const Model *draft_model(Scope *scope, const Draft *draft, bool with_givens) {
    const PuzzleSpec *spec = draft->spec;
    const Model *model =
        ground(scope, spec->rules, &spec->settings, draft_puzzle(scope, draft, with_givens));
    if (model->site_count != spec->bare->site_count)
        refuse_spec(scope, spec, "the steps of its lines depend on its regions");
    return model;
}

bool can_be_given(const Draft *draft, int site) {
    const Model *bare = draft->spec->bare;
    return draft->givens.solution[site] != HOLE && site >= first_site(&bare->geometry) &&
           puzzle_given(draft->spec->skeleton, site) == UNDECIDED;
}

bool keeps_its_solution(Scope *outer, const Draft *draft) {
    Scope *scope = scope_open(outer);
    const bool keeps = is_solution(scope, draft_model(scope, draft, false), draft->givens.solution);
    scope_close(scope);
    return keeps;
}

bool is_surely_unique(Scope *outer, const Draft *draft, int decision_limit) {
    Scope *scope = scope_open(outer);
    Oracle *oracle = oracle_new(scope, draft_model(scope, draft, true), decision_limit);
    forbid_solution(oracle->solver, draft->givens.solution);
    const SatResult result = incremental_solve(oracle->solver, NULL, 0, decision_limit);
    scope_close(scope);
    return result == SAT_UNSATISFIABLE;
}

int cell_of_site(const Model *model, int site) {
    if (site < model->cell_count)
        return site;
    const Pair cells = edge_cells(&model->geometry, site);
    return cells.first == NO_SITE ? cells.second : cells.first;
}

void give_everything(Draft *draft) {
    for (int site = 0; site < draft->spec->bare->site_count; site++)
        draft->givens.given[site] = can_be_given(draft, site);
}

int *order_of_removal(Scope *scope, const Draft *draft) {
    const Model *bare = draft->spec->bare;
    const int *solution = draft->givens.solution;
    int *totals = NEW_ARRAY(scope, int, bare->symbols.count);
    for (int cell = 0; cell < bare->cell_count; cell++)
        if (solution[cell] != HOLE)
            totals[solution[cell]]++;
    const int *shuffled = shuffled_numbers(scope, draft->random, bare->site_count);
    int *order = NEW_ARRAY(scope, int, bare->site_count);
    for (int i = 0, front = 0, back = bare->site_count; i < bare->site_count; i++) {
        const int content = solution[shuffled[i]];
        const bool is_plain = shuffled[i] >= bare->cell_count || content == HOLE
                                  ? content <= 0
                                  : 2 * totals[content] > bare->cell_count;
        order[is_plain ? front++ : --back] = shuffled[i];
    }
    return order;
}

bool is_easy_enough(Scope *outer, const Draft *draft) {
    const int wished = draft->spec->wishes.difficulty;
    if (!wished || wished == GRADE_HARD)
        return true;
    Scope *scope = scope_open(outer);
    const Grade grade =
        grade_puzzle(scope, draft_model(scope, draft, true), draft->givens.solution);
    scope_close(scope);
    return (int)grade <= wished;
}

int step_from(const Draft *draft, int cell, Direction direction) {
    const Geometry flat = {.height = draft->layout.height, .width = draft->layout.width};
    const int next = cell_beside(&flat, cell, direction);
    return next == NO_SITE || draft->givens.solution[next] == HOLE ? NO_SITE : next;
}

Offset way_from(const Draft *draft, const Clue *clue, int turns) {
    const ClueKind *kind = &draft->spec->rules->clue_kinds.items[clue->kind];
    Direction side = (Direction)(turns % DIRECTIONS);
    for (int i = 0; i < DIRECTIONS && kind->placement == ON_CELL &&
                    step_from(draft, clue->place, side) == NO_SITE;
         i++)
        side = (side + 1) % DIRECTIONS;
    return direction_offset(side);
}

int steps_between(const Model *model, int cell, int other) {
    const int width = model->width;
    return abs(cell / width - other / width) + abs(cell % width - other % width);
}

bool is_open_tag(const Draft *draft, int index) {
    const PuzzleSpec *spec = draft->spec;
    const Tagging tagging = spec->roles[draft->clues.items[index].kind].tagging;
    if (!is_in_skeleton(draft, index))
        return tagging == TAGS_FILL_GRID;
    return tagging && spec->task == TASK_FILL &&
           is_hidden(spec, &spec->skeleton->clues.items[index]);
}

int count_givens(const Draft *draft) {
    int count = 0;
    for (int site = 0; site < draft->spec->bare->site_count; site++)
        count += draft->givens.given[site];
    return count;
}
