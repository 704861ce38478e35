#include "reason/generate/steps.h"

#include "reason/deduce/grade.h"
#include "reason/generate/grow.h"

enum { MOST_DECISIONS = 300000, MOST_LAYOUTS = 100, MOST_UNDECIDED_LAYOUTS = 10 };
enum { CELLS_PER_ROOM = 5, ROOMY_REGION = 7, VAST_REGION = 12 };

/* How many cells in a hundred get the second of two symbols, if the rules leave that open. A list
 * of runs says more of a fuller line, and clues in cells need blank ones to stand in. Clues that
 * say less make a harder puzzle. */
static int percent_filled(const PuzzleSpec *spec) {
    const bool is_harder = spec->wishes.difficulty > GRADE_EASY;
    bool is_in_cells = false;
    for (int index = 0; index < spec->rules->clue_kinds.count; index++) {
        const ClueKind *kind = &spec->rules->clue_kinds.items[index];
        if (kind->is_list)
            return is_harder ? 42 : 60;
        is_in_cells |= kind->placement == ON_CELL && !spec->roles[index].is_fixture;
    }
    if (is_in_cells)
        return is_harder ? 42 : 30;
    return spec->rules->clue_kinds.count > 0 ? 50 : 0;
}

SatResult pick_solution(Scope *outer, Draft *draft, const Model *model, int shunned) {
    Scope *scope = scope_open(outer);
    const Bias bias = {shunned, shunned == UNDECIDED ? percent_filled(draft->spec) : 0};
    const SatResult result = oracle_pick_solution(oracle_new(scope, model, MOST_DECISIONS),
                                                  draft->random, bias, draft->givens.solution);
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
    if (spec->wishes.difficulty == GRADE_EASY ||
        mean_size > VAST_REGION * max_int(spec->quota.smallest, 1))
        return 3;
    return spec->wishes.difficulty == GRADE_HARD ? 1 : 1 + random_below(draft->random, 2);
}

/* Regions that the rules do not count in are rooms, and say more if they are many. */
static int choose_region_count(Scope *scope, const PuzzleSpec *spec, const int *solution) {
    const int count = count_regions(scope, &spec->quota, spec->bare, solution);
    const bool are_rooms = !spec->quota_says_all && spec->quota.smallest == 0;
    return are_rooms ? max_int(count, spec->bare->cell_count / CELLS_PER_ROOM) : count;
}

/* Setters avoid a region of one cell, which gives itself away, and one that dwarfs the others. */
static void plan_sizes(Draft *draft, int mean) {
    const PuzzleSpec *spec = draft->spec;
    Layout *layout = &draft->layout;
    const int cells = layout->cell_count;
    const bool allows_single =
        spec->wishes.difficulty == GRADE_EASY || cells < 2 * layout->region_count;
    layout->smallest = allows_single ? 1 : 2;
    layout->largest = min_int(5 * mean, cells * 2 / 5);
    layout->unevenness = choose_unevenness(draft, mean);
}

/* With one counted cell to a region, setters draw many small shapes on a large background, and
 * seldom one of under three cells. The odds are those of LinkedIn's Queens. On grids larger than
 * theirs, borders need all the freedom that they can get. */
static void plan_shapes_on_background(Draft *draft, int mean) {
    static const int smallest_sizes[] = {2, 2, 3, 3, 3, 3, 3, 3, 4, 4};
    Layout *layout = &draft->layout;
    const int drawn = smallest_sizes[random_below(draft->random, COUNT_OF(smallest_sizes))];
    layout->smallest = mean > VAST_REGION ? 2 : min_int(drawn, mean / 2);
    layout->largest = layout->cell_count * (mean > VAST_REGION ? 14 : 9) / 20;
    const bool is_even = draft->spec->wishes.difficulty == GRADE_HARD && mean <= VAST_REGION;
    layout->unevenness = is_even ? 1 : layout->region_count * 5 / 8;
}

static bool grow_layout(Scope *scope, Draft *draft, const int *solution) {
    const PuzzleSpec *spec = draft->spec;
    Layout *layout = &draft->layout;
    const int count = layout->region_count = choose_region_count(scope, spec, solution);
    if (count == 0)
        return false;
    const int cells = layout->cell_count, mean = (cells + count - 1) / count;
    if (has_loose_regions(spec) && spec->quota.smallest == 1 && mean >= ROOMY_REGION)
        plan_shapes_on_background(draft, mean);
    else
        plan_sizes(draft, mean);
    layout->smallest = max_int(spec->quota.smallest, layout->smallest);
    layout->largest =
        min_int(spec->quota.largest, count < 3 ? cells : max_int(mean, layout->largest));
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

static SatResult solve_within_new_board(Scope *scope, Draft *draft) {
    if (draft->spec->rules->uses_regions && !grow_layout(scope, draft, NULL))
        return SAT_UNSATISFIABLE;
    set_scenery(scope, draft);
    return pick_solution(scope, draft, draft_model(scope, draft, false), UNDECIDED);
}

static bool solve_within_board(Scope *scope, Draft *draft) {
    for (int tries = 0, undecided = 0; tries < MOST_LAYOUTS && undecided < MOST_UNDECIDED_LAYOUTS;
         tries++) {
        Scope *own = scope_open(scope);
        const SatResult result = solve_within_new_board(own, draft);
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
        solve_within_board(scope, draft))
        return;
    pick_bare_solution(scope, draft, UNDECIDED);
    refuse_spec(scope, draft->spec, "found no connected regions that can meet the rules");
}

Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    Draft draft = draft_new(scope, spec, random);
    if (has_scenery(spec)) {
        if (!solve_within_board(scope, &draft))
            refuse_spec(scope, spec, "found no places for the clues that can meet the rules");
    } else if (spec->rules->uses_regions) {
        find_regions(scope, &draft);
    } else {
        pick_bare_solution(scope, &draft, UNDECIDED);
    }
    give_everything(&draft);
    return draft;
}
