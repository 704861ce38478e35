/* The start of a puzzle: what stands on the board, its regions, and a random solution. */
#include "language/ground/ranges.h"
#include "model/checker.h"
#include "model/puzzle/names.h"
#include "reason/generate/draft.h"

enum { MOST_DECISIONS = 300000, MOST_LAYOUTS = 100, FEW_TRIES = 10 };
enum { CELLS_PER_ROOM = 5, ROOMY_REGION = 7, VAST_REGION = 12 };

/* How many cells in a hundred get the second of two symbols, if the rules leave that open. A list
 * of runs says more of a fuller line, and clues in cells need blank ones to stand in. Clues that
 * say less make a harder puzzle. */
static int percent_filled(const PuzzleSpec *spec) {
    const bool is_harder = spec->wishes.difficulty > GRADE_EASY;
    /* Tags alone only ever forbid, so whatever can be filled must be. */
    if (spec->tagging && spec->rules->clue_kinds.count == 1)
        return 100;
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

/* Where the usual regions cannot meet the rules, small ones of one size may, as dominoes do. */
static bool grow_tiles(Scope *scope, Draft *draft, int size) {
    Layout *layout = &draft->layout;
    const bool divides = layout->cell_count % size == 0;
    layout->region_count = (layout->cell_count + size - 1) / size;
    layout->smallest = divides ? size : 1;
    layout->largest = size;
    layout->unevenness = 0;
    return grow_regions(scope, layout, &draft->spec->quota, NULL, draft->random);
}

/* `room` is how many cells in a hundred the regions have beyond those that they count. */
static bool grow_layout(Scope *scope, Draft *draft, const int *solution, int room) {
    const PuzzleSpec *spec = draft->spec;
    Layout *layout = &draft->layout;
    int count = count_regions(scope, &spec->quota, spec->bare, solution);
    /* Regions that the rules do not count in are rooms, and say more if they are many. */
    if (!spec->quota_says_all && spec->quota.smallest == 0)
        count = max_int(count, layout->cell_count / CELLS_PER_ROOM);
    else if (has_spare_cells(spec) && !spec->quota_says_all && !solution &&
             !spec->bare->regions_wanted && spec->quota.smallest > 1)
        count = max_int(1, layout->cell_count * 100 / (spec->quota.smallest * (100 + room)));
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
        if (grow_layout(own, draft, draft->givens.solution, 0))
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

enum { LEAST_ROOM = 60, TRIES_PER_TILE = 25 };
static const int tile_sizes[] = {5, 4, 3, 2};

static bool try_layout(Scope *scope, Draft *draft, int tries) {
    const int size = draft->spec->region_size > 0 || tries < MOST_LAYOUTS
                         ? draft->spec->region_size
                         : tile_sizes[(tries - MOST_LAYOUTS) / TRIES_PER_TILE];
    const bool has_grown = size > 0 ? grow_tiles(scope, draft, size)
                                    : grow_layout(scope, draft, NULL, LEAST_ROOM + tries);
    return has_grown && !is_refused(scope, draft);
}

static bool solve_within_board(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    const bool may_tile = spec->rules->uses_regions && !spec->quota_says_all && !spec->has_fixtures;
    const int most_tries = MOST_LAYOUTS + (may_tile ? COUNT_OF(tile_sizes) * TRIES_PER_TILE : 0);
    for (int tries = 0, undecided = 0; tries < most_tries && undecided < FEW_TRIES; tries++) {
        Scope *own = scope_open(scope);
        SatResult result = SAT_UNSATISFIABLE;
        draft->clues = (Clues){0};
        if (!spec->rules->uses_regions || try_layout(own, draft, tries)) {
            set_scenery(own, draft);
            result = pick_solution(own, draft, draft_model(own, draft, false), UNDECIDED);
        }
        if (result == SAT_SATISFIABLE && fit_tags(own, draft))
            return true;
        undecided += result != SAT_UNSATISFIABLE;
        scope_close(own);
    }
    return false;
}

enum { CELLS_PER_PATH = 15, TRIES_TO_DOUBLE = 50, PATH_DECISIONS = 20000 };

/* Tags that follow paths say nothing until there are some, so the paths are drawn first. Tags
 * at the ends are all that can be given, and more paths are the likelier to be unique. */
static bool tag_drawn_paths(Scope *scope, Draft *draft) {
    const Model *bare = draft->spec->bare;
    const bool is_named = draft->spec->tagging == TAGS_NAME_PATHS;
    const int fewest =
        max_int(bare->cell_count / CELLS_PER_PATH, 1 + min_int(bare->height, bare->width) * 3 / 5);
    for (int tries = 0; tries < MOST_LAYOUTS; tries++) {
        Scope *own = scope_open(scope);
        draft->clues = (Clues){0};
        draw_paths(own, draft, is_named ? fewest + fewest * tries / TRIES_TO_DOUBLE : 1, is_named);
        if (fit_tags(own, draft) && keeps_its_solution(own, draft) &&
            (!is_named || is_surely_unique(own, draft, PATH_DECISIONS)))
            return true;
        scope_close(own);
    }
    return false;
}

/* Regions that count every cell are too tight to be grown around a solution, so they come first.
 * That is also the way out where random solutions seldom have the totals that regions need. */
static void start_from_nothing(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    if (spec->tagging > TAGS_FILL_GRID) {
        if (spec->rules->uses_regions || !tag_drawn_paths(scope, draft))
            refuse_spec(scope, spec, "found no paths with numbers that can meet the rules");
    } else if (spec->has_holes || spec->has_fixtures) {
        if (!solve_within_board(scope, draft))
            refuse_spec(scope, spec, "found no places for the clues that can meet the rules");
    } else if (!spec->rules->uses_regions) {
        pick_bare_solution(scope, draft, UNDECIDED);
    } else if (!(has_loose_regions(spec) && grow_around_solution(scope, draft)) &&
               !solve_within_board(scope, draft)) {
        pick_bare_solution(scope, draft, UNDECIDED);
        refuse_spec(scope, spec, "found no connected regions that can meet the rules");
    }
}

static void start_from_skeleton(Scope *scope, Draft *draft) {
    for (int tries = 0; tries < FEW_TRIES; tries++) {
        draft->clues = copy_clues(scope, draft->spec->skeleton->clues);
        if (tries == 0)
            mark_holes(scope, draft);
        if (pick_solution(scope, draft, draft_model(scope, draft, false), UNDECIDED) ==
                SAT_SATISFIABLE &&
            fit_tags(scope, draft))
            return;
    }
    refuse_spec(scope, draft->spec, "found no grid that obeys the rules and its clues");
}

static const char *first_fault(Scope *scope, const Model *model, const int *solution) {
    const Violations broken = check_grid(scope, model, solution, 1);
    return broken.count > 0 ? broken.items->text : NULL;
}

/* Without fixtures, the bare model has all the rules but those on regions that are yet to come. */
static void start_from_solution(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    const char *fault = first_fault(scope, spec->bare, spec->solution);
    if (fault && !spec->has_fixtures)
        refuse_spec(scope, spec, "the answer breaks the rules: %s", fault);
    const bool lacks_regions = spec->rules->uses_regions && !spec->skeleton->regions;
    for (int tries = 0; tries < (lacks_regions ? MOST_LAYOUTS : FEW_TRIES); tries++) {
        draft->clues = copy_clues(scope, spec->skeleton->clues);
        if (lacks_regions &&
            (!grow_layout(scope, draft, spec->solution, 0) || is_refused(scope, draft)))
            continue;
        place_fixtures(scope, draft);
        const bool has_tags = fit_tags(scope, draft);
        fault = first_fault(scope, draft_model(scope, draft, false), spec->solution);
        if (has_tags && !fault)
            return;
    }
    refuse_spec(scope, spec, "found no %s that suit the answer%s%s",
                lacks_regions ? "regions" : "clues", fault ? "; with the last, " : "",
                fault ? fault : "");
}

static void refuse_without_symmetry(Scope *scope, const PuzzleSpec *spec) {
    const Puzzle *puzzle = spec->source;
    const int *images = clue_images(scope, spec, puzzle->clues);
    FOR_EACH (const Clue, clue, puzzle->clues)
        if (images[clue - puzzle->clues.items] == NO_IMAGE)
            refuse_spec(scope, spec, "it does not have that symmetry: nothing stands opposite %s",
                        clue_name(scope, puzzle, &spec->rules->clue_kinds.items[clue->kind], clue));
    for (int site = 0; site < spec->bare->site_count; site++) {
        const int own = site_given(spec->bare, site);
        const int opposite = site_given(spec->bare, site_image(spec, site));
        if ((own >= 0 && opposite < 0) || (own == HOLE && opposite != HOLE))
            refuse_spec(scope, spec, "it does not have that symmetry: %s opposite %s",
                        own == HOLE ? "there is no hole" : "nothing is given",
                        site_name(scope, &spec->bare->geometry, site));
    }
}

Draft skeleton_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    const Model *bare = spec->bare;
    const Puzzle *skeleton = spec->skeleton;
    if (spec->task != TASK_NEW && spec->wishes.symmetry)
        refuse_without_symmetry(scope, spec);
    Draft draft = {
        spec,
        {bare->height, bare->width, bare->cell_count, skeleton->region_count,
         .regions = skeleton->regions},
        {NEW_ARRAY(scope, int, bare->site_count), NEW_ARRAY(scope, bool, bare->site_count)},
        .random = random};
    if (spec->solution)
        draft.givens.solution = COPY_ARRAY(scope, spec->solution, bare->site_count);
    if (spec->task != TASK_THIN)
        return draft;
    draft.clues = copy_clues(scope, spec->source->clues);
    for (int site = 0; site < bare->site_count; site++)
        draft.givens.given[site] = can_be_given(&draft, site) && site_given(bare, site) >= 0;
    return draft;
}

Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random) {
    Draft draft = skeleton_draft(scope, spec, random);
    if (spec->solution)
        start_from_solution(scope, &draft);
    else if (spec->source)
        start_from_skeleton(scope, &draft);
    else
        start_from_nothing(scope, &draft);
    give_everything(&draft);
    return draft;
}
