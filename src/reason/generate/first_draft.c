/* The start of a puzzle: what stands on the board, its regions, and a random solution. */
#include "language/ground/ranges.h"
#include "reason/generate/draft.h"
#include "solve/solve.h"

enum { CELLS_PER_HOLE = 5, CELLS_PER_FIXTURE = 6, FIXTURE_DECISIONS = 3000 };

/* Fixtures are never removed, so among many kinds of clue there are fewer. */
enum { KINDS_PER_SHARE = 5 };

static void dig_holes(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    int *solution = draft->givens.solution;
    const int cell_count = spec->bare->cell_count;
    for (int cell = 0; cell < cell_count; cell++)
        solution[cell] = 0;
    const int *cells = shuffled_numbers(scope, draft->random, cell_count);
    for (int i = 0; i < cell_count / CELLS_PER_HOLE / (spec->wishes.symmetry ? 2 : 1); i++)
        solution[cells[i]] = HOLE;
    /* A clue that looks one way can see every cell only from a wall of holes behind them. */
    unsigned ways = 0;
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        ways |= spec->roles[kind].stands_on_hole ? spec->roles[kind].sides : 0;
    for (int cell = 0; cell < cell_count; cell++)
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++)
            if (ways >> (way ^ 1) & 1 && cell_beside(&spec->bare->geometry, cell, way) == NO_SITE)
                solution[cell] = HOLE;
    for (int cell = 0; cell < cell_count; cell++)
        if (solution[cell] == HOLE)
            solution[site_image(spec, cell)] = HOLE;
}

static bool has_solution(Scope *outer, const Draft *draft) {
    Scope *scope = scope_open(outer);
    const SolveOptions options = {.first_only = true, .decision_limit = FIXTURE_DECISIONS};
    const bool has = solve_model(scope, draft_model(scope, draft, false), &options).grid != NULL;
    scope_close(scope);
    return has;
}

static bool is_crowded(const Draft *draft, int cell) {
    const Geometry *geometry = &draft->spec->bare->geometry;
    FOR_EACH (const Clue, clue, draft->clues)
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++)
            if (clue->place == cell || clue->place == cell_beside(geometry, cell, way))
                return true;
    return false;
}

static void add_fixture(Scope *scope, Draft *draft, int kind, int cell) {
    Clue clue = {.kind = kind, .place = cell};
    if (draft->spec->rules->clue_kinds.items[kind].is_pointing)
        clue.way = way_from(draft, &clue, random_below(draft->random, DIRECTIONS));
    PUSH(scope, draft->clues, clue);
}

/* Once the rules can be met, a fixture stays only if they still can. That a bare grid meets them
 * does not count, since the first fixture may need a partner. */
static void scatter_fixtures(Scope *scope, Draft *draft, int kind) {
    const Clues places = places_for(scope, draft, kind);
    const int *order = shuffled_numbers(scope, draft->random, places.count);
    const int rarity = 1 + draft->spec->rules->clue_kinds.count / KINDS_PER_SHARE;
    const int wanted = draft->clues.count + max_int(places.count / CELLS_PER_FIXTURE / rarity, 1);
    bool is_solvable = draft->clues.count > 0 && has_solution(scope, draft);
    for (int i = 0; i < places.count && draft->clues.count < wanted; i++) {
        const int before = draft->clues.count, cell = places.items[order[i]].place;
        const int image = site_image(draft->spec, cell);
        if (is_crowded(draft, cell))
            continue;
        add_fixture(scope, draft, kind, cell);
        if (image != cell && is_crowded(draft, image)) {
            draft->clues.count = before;
            continue;
        }
        if (image != cell)
            add_fixture(scope, draft, kind, image);
        if (has_solution(scope, draft))
            is_solvable = true;
        else if (is_solvable)
            draft->clues.count = before;
    }
}

/* What stands on the board before there is a solution: holes, and fixtures such as the
 * trees of Tents. Both follow the symmetry that is wished. Replaces the draft's holes and clues.
 * The clues are bare, and some grid may or may not obey them. Any regions must be in place. */
static void set_scenery(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    draft->clues = (Clues){0};
    if (spec->has_holes)
        dig_holes(scope, draft);
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        if (spec->roles[kind].is_fixture)
            scatter_fixtures(scope, draft, kind);
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        const Clues places =
            spec->roles[kind].stands_on_hole ? places_for(scope, draft, kind) : (Clues){0};
        FOR_EACH (const Clue, place, places)
            PUSH(scope, draft->clues, *place);
    }
}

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

/* Setters avoid a region of one cell, which gives itself away, and one that dwarfs the others. */
static void plan_sizes(Draft *draft, int mean) {
    const PuzzleSpec *spec = draft->spec;
    Layout *layout = &draft->layout;
    const int cells = layout->cell_count;
    const bool allows_single =
        spec->wishes.difficulty == GRADE_EASY || cells < 2 * layout->region_count;
    layout->smallest = allows_single ? 1 : 2;
    layout->largest = min_int(5 * mean, cells * 2 / 5);
    /* Small regions are a solver's footholds. They make a puzzle easier, and without them one with
     * many cells for each counted symbol is seldom unique. */
    if (spec->wishes.difficulty == GRADE_EASY ||
        mean > VAST_REGION * max_int(spec->quota.smallest, 1))
        layout->unevenness = 3;
    else
        layout->unevenness =
            spec->wishes.difficulty == GRADE_HARD ? 1 : 1 + random_below(draft->random, 2);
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
    int count = count_regions(scope, &spec->quota, spec->bare, solution);
    /* Regions that the rules do not count in are rooms, and say more if they are many. */
    if (!spec->quota_says_all && spec->quota.smallest == 0)
        count = max_int(count, layout->cell_count / CELLS_PER_ROOM);
    layout->region_count = count;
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

/* Rules may refuse some regions outright, as when they divide by `largest_region`. */
static bool is_refused(Scope *scope, const Draft *draft) {
    const Puzzle *puzzle = draft_puzzle(scope, draft, false);
    const Ranges first = ranges_open(scope, draft->spec->rules, &draft->spec->settings, puzzle);
    return !ranges_try(scope, &first, ground);
}

static bool solve_within_board(Scope *scope, Draft *draft) {
    for (int tries = 0, undecided = 0; tries < MOST_LAYOUTS && undecided < MOST_UNDECIDED_LAYOUTS;
         tries++) {
        Scope *own = scope_open(scope);
        SatResult result = SAT_UNSATISFIABLE;
        draft->clues = (Clues){0};
        if (!draft->spec->rules->uses_regions ||
            (grow_layout(own, draft, NULL) && !is_refused(own, draft))) {
            set_scenery(own, draft);
            result = pick_solution(own, draft, draft_model(own, draft, false), UNDECIDED);
        }
        if (result == SAT_SATISFIABLE)
            return true;
        undecided += result == SAT_UNKNOWN;
        scope_close(own);
    }
    return false;
}

/* Regions that count every cell are too tight to be grown around a solution, so they come first.
 * That is also the way out where random solutions seldom have the totals that regions need. */
Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    const Model *bare = spec->bare;
    Draft draft = {
        spec,
        {bare->height, bare->width, .cell_count = bare->cell_count},
        {NEW_ARRAY(scope, int, bare->site_count), NEW_ARRAY(scope, bool, bare->site_count)},
        .random = random};
    if (spec->has_holes || spec->has_fixtures) {
        if (!solve_within_board(scope, &draft))
            refuse_spec(scope, spec, "found no places for the clues that can meet the rules");
    } else if (!spec->rules->uses_regions) {
        pick_bare_solution(scope, &draft, UNDECIDED);
    } else if (!(has_loose_regions(spec) && grow_around_solution(scope, &draft)) &&
               !solve_within_board(scope, &draft)) {
        pick_bare_solution(scope, &draft, UNDECIDED);
        refuse_spec(scope, spec, "found no connected regions that can meet the rules");
    }
    give_everything(&draft);
    return draft;
}
