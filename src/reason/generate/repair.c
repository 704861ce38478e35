/* Making an ambiguous puzzle unique, with few changes. */

#include "language/ground/ranges.h"
#include "reason/generate/draft.h"
#include "solve/solve.h"

#include <stdlib.h>

enum { CENSUS_LIMIT = 1000 };

/* How often each site holds each symbol, over the first solutions of a puzzle. */
typedef struct {
    int solutions;            /* up to the limit */
    int site_count, contents; /* the most that a site can have */
    int *counts;              /* for each site and content */
} Census;

static bool add_solution(void *data, const int *grid) {
    Census *census = data;
    for (int site = 0; site < census->site_count; site++)
        if (grid[site] >= 0)
            census->counts[site * census->contents + grid[site]]++;
    census->solutions++;
    return true;
}

/* Rules that speak of `largest_region` may refuse other regions, or give them other symbols. Those
 * count as having no solution. */
static Census take_census(Scope *scope, const RepairJob *job, const Puzzle *puzzle, int limit) {
    Scope *scratch = scope_open(scope);
    const Ranges stated = ranges_open(scratch, job->rules, job->settings, puzzle);
    const Model *model = ranges_try(scratch, &stated, ground);
    Census census = {.site_count = job->model->site_count};
    FOR_LAYERS (layer, &job->model->geometry)
        census.contents = max_int(census.contents, layer->symbols->count);
    census.counts = NEW_ARRAY(scope, int, census.site_count *census.contents);
    if (model && count_places(&model->geometry) == count_places(&job->model->geometry))
        solve_all(scratch, model, (Methods){0}, limit, add_solution, &census);
    scope_close(scratch);
    return census;
}

/* Beam search, in which a move hands one cell to a neighbouring region. To count the solutions
 * after every move would take too long, so moves are ranked by a forecast: a solution survives if
 * the cell holds a symbol that regions do not count. Only the best are then counted. */

/* The beam narrows as the grid grows. The spare moves may pass without fewer solutions. */
enum { BEAM_CELLS = 1024, NARROWEST_BEAM = 3, TRIALS_PER_PLACE = 8, SPARE_MOVES = 4 };

typedef struct {
    Puzzle *puzzle;
    Census census;
    int cell, region; /* the move that is yet to be made, if the census is not taken */
    int rank;         /* its solutions, or a forecast of them */
    int serial;       /* breaks ties */
} State;

typedef VECTOR(State) States;

typedef struct {
    Scope *scope;
    const RepairJob *job;
    Quota quota;
    Random random;
    int width;
    VECTOR(uint64_t) seen;
} BorderSearch;

static int compare_states(const void *a, const void *b) {
    const State *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : first->serial - second->serial;
}

static void sort_states(States states) {
    if (states.count > 0)
        qsort(states.items, (size_t)states.count, sizeof *states.items, compare_states);
}

static Layout layout_of(Scope *scope, const Puzzle *puzzle) {
    const Layout layout = {puzzle->height, puzzle->width, puzzle_cell_count(puzzle),
                           .regions = puzzle->regions,
                           .sizes = NEW_ARRAY(scope, int, puzzle->region_count)};
    for (int cell = 0; cell < layout.cell_count; cell++)
        if (layout.regions[cell] != HOLE)
            layout.sizes[layout.regions[cell]]++;
    return layout;
}

static bool can_leave(const BorderSearch *search, const Layout *layout, int cell) {
    const Model *model = search->job->model;
    const int region = layout->regions[cell];
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (model->clue_kinds.items[clue->kind].placement == ON_REGION && clue->place == cell)
            return false;
    return region != HOLE && !search->job->is_kept[region] && layout->sizes[region] > 2 &&
           layout_can_spare(layout, cell);
}

/* A move that spares none of them may still bring others, but is the last to be tried. */
static int forecast(const BorderSearch *search, const Census *census, int cell) {
    int survivors = 0;
    for (int symbol = 0; symbol < search->quota.symbol_count; symbol++)
        if (is_filler(&search->quota, symbol))
            survivors += census->counts[cell * census->contents + symbol];
    return survivors > 0 ? survivors : census->solutions + 1;
}

static States list_moves(BorderSearch *search, States beam) {
    States moves = {0};
    FOR_EACH (const State, state, beam) {
        const Layout layout = layout_of(search->scope, state->puzzle);
        const int *order = shuffled_numbers(search->scope, &search->random, layout.cell_count);
        for (int i = 0; i < SIDES * layout.cell_count; i++) {
            const int cell = order[i / SIDES], region = layout_beside(&layout, cell, i % SIDES);
            if (region < 0 || region == layout.regions[cell] || search->job->is_kept[region] ||
                !can_leave(search, &layout, cell))
                continue;
            const State move = {state->puzzle, .cell = cell, .region = region,
                                .rank = forecast(search, &state->census, cell),
                                .serial = moves.count};
            PUSH(search->scope, moves, move);
        }
    }
    sort_states(moves);
    return moves;
}

static bool is_new(BorderSearch *search, const Puzzle *puzzle) {
    const uint64_t hash =
        layout_hash(&(Layout){.cell_count = puzzle_cell_count(puzzle), .regions = puzzle->regions});
    FOR_EACH (const uint64_t, seen, search->seen)
        if (*seen == hash)
            return false;
    PUSH(search->scope, search->seen, hash);
    return true;
}

/* Where the census is cut short, counting cannot tell moves apart, and few are tried. */
static States next_beam(BorderSearch *search, States beam) {
    const States moves = list_moves(search, beam);
    const bool is_countable = beam.items->rank < CENSUS_LIMIT;
    const int trials = is_countable ? search->width * TRIALS_PER_PLACE : TRIALS_PER_PLACE;
    States next = {0};
    for (int i = 0, tried = 0; i < moves.count && tried < trials; i++) {
        Puzzle *puzzle = puzzle_copy(search->scope, moves.items[i].puzzle);
        puzzle->regions[moves.items[i].cell] = moves.items[i].region;
        if (!is_new(search, puzzle))
            continue;
        const Census census = take_census(search->scope, search->job, puzzle, CENSUS_LIMIT);
        const State state = {puzzle, census, .rank = census.solutions, .serial = tried++};
        if (state.rank > 0)
            PUSH(search->scope, next, state);
        if (state.rank == 1)
            break;
    }
    sort_states(next);
    next.count = min_int(next.count, is_countable ? search->width : 1);
    return next;
}

/* The puzzle with the fewest solutions, but not none, that a bounded search finds, and in which
 * few cells have gone to another region. No region is cut in two or shrunk to one cell. */
static Puzzle *search_borders(Scope *scope, const RepairJob *job) {
    const Model *model = job->model;
    BorderSearch search = {scope,
                           job,
                           quota_of(scope, model, GROUP_REGION),
                           {job->seed},
                           .width = max_int(BEAM_CELLS / model->cell_count, NARROWEST_BEAM)};
    is_new(&search, model->puzzle);
    const Census census = take_census(scope, job, model->puzzle, CENSUS_LIMIT);
    State best = {puzzle_copy(scope, model->puzzle), census, .rank = census.solutions};
    /* Where regions count every one of many symbols, no few moves make up for missing givens. */
    if (best.rank == CENSUS_LIMIT && model->symbols.count > 2 &&
        (search.quota.filler == UNDECIDED || search.quota.smallest == 0))
        return best.puzzle;
    States beam = {COPY_ARRAY(scope, &best, 1), 1, 1};
    for (int spare = model->cell_count / 2; best.rank > 1 && spare > 0; spare--) {
        beam = next_beam(&search, beam);
        if (beam.count == 0)
            break;
        if (beam.items->rank < best.rank)
            best = *beam.items;
        if (best.rank < CENSUS_LIMIT)
            spare =
                best.puzzle == beam.items->puzzle ? SPARE_MOVES + 1 : min_int(spare, SPARE_MOVES);
    }
    return best.puzzle;
}

static int *given_at(const Model *model, const Puzzle *puzzle, int site) {
    return site < model->cell_count ? &puzzle->givens[site]
                                    : &puzzle->edges[site - model->cell_count];
}

/* Each time, the given that leaves the fewest solutions. */
static void add_givens(Scope *scope, const RepairJob *job, Puzzle *puzzle) {
    Random random = {job->seed};
    for (Census census; (census = take_census(scope, job, puzzle, CENSUS_LIMIT)).solutions > 1;) {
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
    const bool stands = changed != original && take_census(scope, job, puzzle, 2).solutions == 1;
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

enum { TRIES_WITH_CLUES = 4 };

typedef struct {
    const RepairJob *job;
    Answer best; /* its model is null until a clue has helped */
} ClueRepair;

static void add_clues(Scope *scope, void *data) {
    ClueRepair *repair = data;
    const Model *model = repair->job->model;
    const PuzzleSpec spec =
        spec_from(scope, repair->job->rules, model, TASK_ADD, NULL, (Wishes){0});
    int fewest = INT_MAX;
    for (int i = 0; i < TRIES_WITH_CLUES && fewest > model->puzzle->clues.count + 1; i++) {
        const Answer made = generate_puzzle(scope, &spec, hash_add(repair->job->seed, (uint64_t)i));
        bool has_givens = false;
        for (int site = 0; site < model->site_count; site++)
            has_givens |= site_given(made.model, site) != site_given(model, site);
        const int count = made.model->puzzle->clues.count;
        if (count < fewest && count > model->puzzle->clues.count && (i == 0 || !has_givens)) {
            repair->best = made;
            fewest = count;
        }
        /* That was the best of several drafts already. */
        if (has_givens)
            return;
    }
}

Answer repair_puzzle(Scope *scope, const RepairJob *job) {
    const Model *model = job->model;
    ClueRepair by_clues = {.job = job};
    Failure failure;
    /* Clues that cannot be read off a solution are refused as bad input. */
    if (model->clue_kinds.count > 0 && !attempt(scope, add_clues, &by_clues, &failure) &&
        failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    if (by_clues.best.model)
        return by_clues.best;
    Puzzle *puzzle =
        job->rules->uses_regions ? search_borders(scope, job) : puzzle_copy(scope, model->puzzle);
    puzzle->edges = model->site_count > model->cell_count
                        ? model_givens(scope, model) + model->cell_count
                        : NULL;
    add_givens(scope, job, puzzle);
    while (undo_needless_changes(scope, job, puzzle))
        continue;
    return prove_unique(scope, ground(scope, job->rules, job->settings, puzzle));
}
