/* Beam search, in which a move hands one cell to a neighbouring region. To count the solutions
 * after every move would take too long, so moves are ranked by a forecast: a solution survives if
 * the cell holds a symbol that regions do not count. Only the best are then counted. */
#include "reason/generate/border_search.h"

#include "reason/generate/census.h"
#include "reason/generate/layout.h"

#include <stdlib.h>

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
    uint64_t hash = 0;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        hash = hash_add(hash, (uint64_t)puzzle->regions[cell]);
    FOR_EACH (const uint64_t, seen, search->seen)
        if (*seen == hash)
            return false;
    PUSH(search->scope, search->seen, hash);
    return true;
}

static State count_state(BorderSearch *search, Puzzle *puzzle, int serial) {
    const RepairJob *job = search->job;
    const Census census =
        take_census(search->scope, job->rules, job->settings, puzzle, CENSUS_LIMIT);
    return (State){puzzle, census, .rank = census.solutions, .serial = serial};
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
        const State state = count_state(search, puzzle, tried++);
        if (state.rank > 0)
            PUSH(search->scope, next, state);
        if (state.rank == 1)
            break;
    }
    sort_states(next);
    next.count = min_int(next.count, is_countable ? search->width : 1);
    return next;
}

Puzzle *search_borders(Scope *scope, const RepairJob *job) {
    const Model *model = job->model;
    BorderSearch search = {scope,
                           job,
                           quota_of(scope, model, GROUP_REGION),
                           {job->seed},
                           .width = max_int(BEAM_CELLS / model->cell_count, NARROWEST_BEAM)};
    is_new(&search, model->puzzle);
    State best = count_state(&search, puzzle_copy(scope, model->puzzle), 0);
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
