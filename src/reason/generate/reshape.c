/* The draft starts with every cell given, and has one solution between any two steps. A step
 * withdraws one given. If that lets in second solutions, it looks for a cell that is a filler in
 * ours, but not in all of them, and hands it to a neighbouring region. The move stands only if the
 * cell must then hold its filler. Every solution after the move was therefore one before it, since
 * regions do not count fillers, and some second solution is gone: the step ends.
 *
 * Where no such move exists, a doubtful cell becomes a given instead and joins the back of the
 * queue, and moves of the same kind bring a wall nearer to it, so that a later step may mend it.
 *
 * The draft is never far from unique, which keeps each question quick even on a large grid.
 *
 * Rules that ask more of a region than a count may see its fillers after all. Then each move is put
 * to the checker too, a step is cut short, and the result is solved again. */
#include "reason/generate/draft.h"

/* The spare steps are those that may pass without a new fewest givens. */
enum { SPARE_STEPS = 20, SPARE_STEPS_PER_GIVEN = 10 };

typedef struct {
    Scope *scope;
    Draft *draft;
    const Quota *quota;
    RegionOracle *oracle;
    Ints queue; /* of cells that were made givens */
    Ints doubtful;
} Reshaping;

static bool can_join(const Layout *layout, int cell, int side) {
    const int to = layout_beside(layout, cell, side);
    return to != OUTSIDE && to != layout->regions[cell] && layout->sizes[to] < layout->largest;
}

static bool is_movable(const Reshaping *reshaping, int cell) {
    const Layout *layout = &reshaping->draft->layout;
    bool has_taker = false;
    for (int side = 0; side < SIDES; side++)
        has_taker |= can_join(layout, cell, side);
    return has_taker && is_filler(reshaping->quota, reshaping->draft->givens.solution[cell]) &&
           layout->sizes[layout->regions[cell]] > layout->smallest &&
           layout_can_spare(layout, cell);
}

static bool settle_by_moving(Reshaping *reshaping, int cell) {
    Layout *layout = &reshaping->draft->layout;
    const int from = layout->regions[cell];
    if (!is_movable(reshaping, cell))
        return false;
    const int first = random_below(reshaping->draft->random, SIDES);
    for (int i = 0; i < SIDES; i++) {
        const int side = (first + i) % SIDES, to = layout_beside(layout, cell, side);
        bool is_repeat = false;
        for (int earlier = 0; earlier < side; earlier++)
            is_repeat |= layout_beside(layout, cell, earlier) == to;
        if (is_repeat || !can_join(layout, cell, side))
            continue;
        layout_move(layout, cell, to);
        const Draft *draft = reshaping->draft;
        if (regions_ask(reshaping->oracle, cell, draft->givens.solution[cell], true) ==
                SAT_UNSATISFIABLE &&
            (draft->spec->quota_says_all || keeps_its_solution(reshaping->scope, draft)))
            return true;
        layout_move(layout, cell, from);
    }
    return false;
}

static void give(Reshaping *reshaping, int cell) {
    reshaping->draft->givens.given[cell] = true;
    PUSH(reshaping->scope, reshaping->queue, cell);
}

/* A region that is too small to lose the target must first gain another cell. */
static bool can_free(const Layout *layout, int cell, int target) {
    const int region = layout->regions[target];
    if (layout->sizes[region] > layout->smallest)
        return layout->regions[cell] == region;
    return layout->regions[cell] != region && layout_contact(layout, cell, region) > 0;
}

static int nearest_movable(const Reshaping *reshaping, int target, const bool *tried) {
    const Layout *layout = &reshaping->draft->layout;
    int nearest = OUTSIDE, least = UNBOUNDED;
    for (int cell = 0; cell < layout->cell_count; cell++) {
        const int steps = steps_between(reshaping->draft->spec->bare, cell, target);
        if (steps < least && !tried[cell] && can_free(layout, cell, target) &&
            is_movable(reshaping, cell)) {
            nearest = cell;
            least = steps;
        }
    }
    return nearest;
}

/* A cell that could not be moved mostly lies deep in its region, so a wall is brought nearer. */
static void dig_towards(Reshaping *reshaping, int target) {
    const Layout *layout = &reshaping->draft->layout;
    bool *tried = NEW_ARRAY(reshaping->scope, bool, layout->cell_count);
    tried[target] = true;
    for (int i = 0; i < min_int(layout->height, layout->width); i++) {
        const int cell = nearest_movable(reshaping, target, tried);
        if (cell == OUTSIDE)
            break;
        tried[cell] = true;
        settle_by_moving(reshaping, cell);
    }
    scope_release(reshaping->scope, tried, (size_t)layout->cell_count * sizeof *tried);
}

static void rule_out_some(Reshaping *reshaping, int withdrawn) {
    Ints *doubtful = &reshaping->doubtful;
    if (!regions_find_doubtful(reshaping->oracle, doubtful) || doubtful->count == 0) {
        give(reshaping, withdrawn);
        return;
    }
    random_shuffle(reshaping->draft->random, doubtful->items, doubtful->count);
    FOR_EACH (const int, cell, *doubtful)
        if (*cell != withdrawn && settle_by_moving(reshaping, *cell))
            return;
    int chosen = doubtful->items[0];
    for (int i = doubtful->count - 1; i >= 0; i--)
        if (is_filler(reshaping->quota, reshaping->draft->givens.solution[doubtful->items[i]]))
            chosen = doubtful->items[i];
    give(reshaping, chosen);
    dig_towards(reshaping, chosen);
}

/* Every second solution differs from ours in the withdrawn cell. If one has another filler there,
 * no move of the cell can rule it out. */
static void withdraw(Reshaping *reshaping, int cell) {
    const Givens givens = reshaping->draft->givens;
    const Quota *quota = reshaping->quota;
    const int own = givens.solution[cell];
    givens.given[cell] = false;
    for (int symbol = 0; is_filler(quota, own) && symbol < quota->symbol_count; symbol++)
        if (symbol != own && is_filler(quota, symbol) && !givens.given[cell] &&
            regions_ask(reshaping->oracle, cell, symbol, false) == SAT_SATISFIABLE)
            give(reshaping, cell);
    for (int step = 0; !givens.given[cell] &&
                       regions_ask(reshaping->oracle, cell, own, false) != SAT_UNSATISFIABLE &&
                       !settle_by_moving(reshaping, cell);
         step++)
        if (reshaping->draft->spec->quota_says_all || step < SPARE_STEPS)
            rule_out_some(reshaping, cell);
        else
            give(reshaping, cell);
}

void reshape_regions(Scope *outer, Draft *draft) {
    const int cell_count = draft->layout.cell_count;
    Scope *scope = scope_open(outer);
    Reshaping reshaping = {scope, draft, &draft->spec->quota,
                           .oracle = region_oracle_new(scope, draft)};
    RESERVE(scope, reshaping.doubtful, cell_count);
    /* Backwards, so that the cells which regions count, and which cannot move, are freed first. */
    const int *order = order_of_removal(scope, draft);
    for (int i = cell_count - 1; i >= 0; i--)
        give(&reshaping, order[i]);
    int fewest = cell_count, patience = 1;
    for (int step = 0; step < reshaping.queue.count && patience > 0; step++, patience--) {
        withdraw(&reshaping, reshaping.queue.items[step]);
        const int left = reshaping.queue.count - step - 1;
        if (left < fewest || step < cell_count) {
            fewest = left;
            patience = SPARE_STEPS + SPARE_STEPS_PER_GIVEN * left;
        }
    }
    if (!draft->spec->quota_says_all && !is_surely_unique(scope, draft, NO_DECISION_LIMIT))
        give_everything(draft);
    scope_close(scope);
}
