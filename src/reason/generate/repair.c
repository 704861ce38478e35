#include "reason/generate/repair.h"

#include "reason/generate/border_search.h"
#include "reason/generate/census.h"
#include "reason/generate/generate.h"
#include "reason/generate/layout.h"

static Census census_of(Scope *scope, const RepairJob *job, const Puzzle *puzzle, int limit) {
    return take_census(scope, job->rules, job->settings, puzzle, limit);
}

static bool is_unique(Scope *scope, const RepairJob *job, const Puzzle *puzzle) {
    return census_of(scope, job, puzzle, 2).solutions == 1;
}

static int *given_at(const Model *model, const Puzzle *puzzle, int site) {
    return site < model->cell_count ? &puzzle->givens[site]
                                    : &puzzle->edges[site - model->cell_count];
}

/* Each time, the given that leaves the fewest solutions. */
static void add_givens(Scope *scope, const RepairJob *job, Puzzle *puzzle) {
    Random random = {job->seed};
    for (Census census; (census = census_of(scope, job, puzzle, CENSUS_LIMIT)).solutions > 1;) {
        const int count = job->model->site_count * census.contents;
        const int *order = shuffled_numbers(scope, &random, count);
        int best = 0, fewest = census.solutions;
        for (int i = 0; i < count; i++)
            if (census.counts[order[i]] > 0 && census.counts[order[i]] < fewest) {
                best = order[i];
                fewest = census.counts[best];
            }
        *given_at(job->model, puzzle, best / census.contents) = best % census.contents;
    }
}

/* It stands if the puzzle is still unique. */
static bool try_undoing(Scope *scope, const RepairJob *job, const Puzzle *puzzle, int *entry,
                        int original) {
    const int changed = *entry;
    *entry = original;
    const bool stands = changed != original && is_unique(scope, job, puzzle);
    *entry = stands ? original : changed;
    return stands;
}

static bool undo_needless_changes(Scope *scope, const RepairJob *job, Puzzle *puzzle) {
    const Model *model = job->model;
    const Layout layout = {model->height, model->width, .regions = puzzle->regions};
    bool has_undone = false;
    for (int site = 0; site < model->site_count; site++)
        has_undone |=
            try_undoing(scope, job, puzzle, given_at(model, puzzle, site), site_given(model, site));
    for (int cell = 0; puzzle->regions && cell < model->cell_count; cell++) {
        const int home = model->puzzle->regions[cell];
        if (layout_contact(&layout, cell, home) > 0 && layout_can_spare(&layout, cell))
            has_undone |= try_undoing(scope, job, puzzle, &puzzle->regions[cell], home);
    }
    return has_undone;
}

Answer repair_puzzle(Scope *scope, const RepairJob *job) {
    const Model *model = job->model;
    Puzzle *puzzle =
        job->rules->uses_regions ? search_borders(scope, job) : puzzle_copy(scope, model->puzzle);
    puzzle->edges = model->geometry.edges ? model_givens(scope, model) + model->cell_count : NULL;
    add_givens(scope, job, puzzle);
    while (undo_needless_changes(scope, job, puzzle))
        continue;
    return prove_unique(scope, ground(scope, job->rules, job->settings, puzzle));
}
