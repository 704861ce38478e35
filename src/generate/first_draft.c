#include "generate/first_draft.h"

#include "deduce/grade.h"
#include "generate/grow.h"

enum { MOST_DECISIONS = 300000, MOST_LAYOUTS = 100, MOST_UNDECIDED_LAYOUTS = 10 };

static SatResult pick_solution(Scope *outer, Draft *draft, const Model *model, int shunned) {
    Scope *scope = scope_open(outer);
    const SatResult result = oracle_pick_solution(oracle_new(scope, model, MOST_DECISIONS),
                                                  draft->random, shunned, draft->givens.solution);
    scope_close(scope);
    return result;
}

static void pick_bare_solution(Scope *scope, Draft *draft, int shunned) {
    const PuzzleSpec *spec = draft->spec;
    const SatResult result = pick_solution(scope, draft, spec->bare, shunned);
    if (result == SAT_UNKNOWN)
        refuse_spec(scope, spec, "a long search found no grid that obeys the rules");
    if (result == SAT_UNSATISFIABLE)
        refuse_spec(scope, spec,
                    spec->rules->uses_regions ? "no grid obeys the rules, whatever its regions"
                                              : "no grid obeys the rules");
}

/* Small regions are a solver's footholds. They make a puzzle easier, and without them one with
 * many cells for each counted symbol is seldom unique. */
static int choose_unevenness(const Draft *draft, int mean_size) {
    const PuzzleSpec *spec = draft->spec;
    if (spec->difficulty == GRADE_EASY || mean_size > 12 * max_int(spec->quota.smallest, 1))
        return 3;
    return spec->difficulty == GRADE_HARD ? 1 : 1 + random_below(draft->random, 2);
}

/* Setters avoid a region of one cell, which gives itself away, and one that dwarfs the others. */
static bool grow_layout(Scope *scope, Draft *draft, const int *solution) {
    const PuzzleSpec *spec = draft->spec;
    Layout *layout = &draft->layout;
    const int count = count_regions(scope, &spec->quota, spec->bare, solution);
    if (count == 0)
        return false;
    const int cells = layout->cell_count, mean = (cells + count - 1) / count;
    const bool allows_single = spec->difficulty == GRADE_EASY || cells < 2 * count;
    const int largest = count < 3 ? cells : max_int(mean, min_int(5 * mean, cells * 2 / 5));
    layout->region_count = count;
    layout->smallest = max_int(spec->quota.smallest, allows_single ? 1 : 2);
    layout->largest = min_int(spec->quota.largest, largest);
    layout->unevenness = choose_unevenness(draft, mean);
    return grow_regions(scope, layout, &spec->quota, solution, draft->random);
}

/* A solution with few fillers leaves the least room for another, but some rules then allow no
 * regions, so not every try asks for that. */
static bool grow_around_solution(Scope *scope, Draft *draft) {
    for (int tries = 0; tries < MOST_LAYOUTS; tries++) {
        Scope *own = scope_open(scope);
        pick_bare_solution(own, draft, tries % 4 < 3 ? draft->spec->quota.filler : UNDECIDED);
        if (grow_layout(own, draft, draft->givens.solution))
            return true;
        scope_close(own);
    }
    return false;
}

static bool solve_within_regions(Scope *scope, Draft *draft) {
    for (int tries = 0, undecided = 0; tries < MOST_LAYOUTS && undecided < MOST_UNDECIDED_LAYOUTS;
         tries++) {
        Scope *own = scope_open(scope);
        const SatResult result =
            grow_layout(own, draft, NULL)
                ? pick_solution(own, draft, draft_model(own, draft, false), UNDECIDED)
                : SAT_UNSATISFIABLE;
        if (result == SAT_SATISFIABLE)
            return true;
        undecided += result == SAT_UNKNOWN;
        scope_close(own);
    }
    return false;
}

/* Regions that count every cell are too tight to be grown around a solution, so they come first.
 * That is also the way out where random solutions seldom have the totals that regions need. */
static void find_regions(Scope *scope, Draft *draft) {
    if ((has_loose_regions(draft->spec) && grow_around_solution(scope, draft)) ||
        solve_within_regions(scope, draft))
        return;
    pick_bare_solution(scope, draft, UNDECIDED);
    refuse_spec(scope, draft->spec, "found no connected regions that can meet the rules");
}

Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    const int cell_count = spec->bare->cell_count;
    Draft draft = {
        .spec = spec,
        .layout = {.height = spec->bare->height,
                   .width = spec->bare->width,
                   .cell_count = cell_count},
        .givens = {NEW_ARRAY(scope, int, cell_count), NEW_ARRAY(scope, bool, cell_count)},
        .random = random};
    for (int cell = 0; cell < cell_count; cell++)
        draft.givens.given[cell] = true;
    if (spec->rules->uses_regions)
        find_regions(scope, &draft);
    else
        pick_bare_solution(scope, &draft, UNDECIDED);
    return draft;
}
