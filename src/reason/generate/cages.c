/* Cages take the place of givens one at a time, and each stands only if the solution is still the
 * only one. First they are cut from the cells that have none. Then each cell that is left over
 * joins a cage beside it, or else becomes a cage of its own. */
#include "reason/generate/draft.h"

/* A cage that takes more decisions to judge would make a puzzle that nobody enjoys. */
enum { MOST_DECISIONS = 5000, LARGEST_CAGE = 5, TRIES_PER_CELL = 3 };
enum { NO_CAGE = -1, SKELETON_CAGE = -2 };

/* About as in published Killers, once the cells that are left over have joined. */
static const int cage_sizes[] = {2, 2, 2, 2, 3, 3, 3, 4};

typedef struct {
    Scope *scope;
    Draft *draft;
    Ints kinds;
    int *cages; /* for each cell, the index of its clue, or one of the two above */
} Caging;

/* A kind that speaks of two cells is kept for two, if another kind will serve. A lone cell takes
 * the first kind that fits, and others take any. */
static bool read_cage(Caging *caging, Ints cells, Clue *cage) {
    const ClueRole *roles = caging->draft->spec->roles;
    Random *random = caging->draft->random;
    const int *order = shuffled_numbers(caging->scope, random, caging->kinds.count);
    bool has_wide_kind = false;
    FOR_EACH (const int, kind, caging->kinds)
        has_wide_kind |= !roles[*kind].suits_pairs;
    sort_ints(cells.items, cells.count);
    for (int i = 0; i < caging->kinds.count; i++) {
        Clue place = {.kind = caging->kinds.items[cells.count == 1 ? i : order[i]], .cells = cells};
        if (cells.count != 2 && has_wide_kind && roles[place.kind].suits_pairs)
            continue;
        const Clues found = read_clues(caging->scope, caging->draft, (Clues){&place, 1, 1});
        if (found.count > 0) {
            *cage = found.items[0];
            return true;
        }
    }
    return false;
}

/* It replaces any cage that has one of its cells. */
static void put_cage(Scope *scope, const Caging *caging, Draft *trial, Clue cage) {
    int index = NO_CAGE;
    FOR_EACH (const int, cell, cage.cells) {
        index = max_int(index, caging->cages[*cell]);
        trial->givens.given[*cell] = false;
    }
    if (index == NO_CAGE)
        PUSH(scope, trial->clues, cage);
    else
        trial->clues.items[index] = cage;
}

static bool keeps_solution_unique(const Caging *caging, const Clue *cages, int count) {
    Scope *scope = scope_open(caging->scope);
    Draft trial = *caging->draft;
    trial.givens.given = COPY_ARRAY(scope, trial.givens.given, trial.spec->bare->site_count);
    trial.clues = copy_clues(scope, trial.clues);
    for (int i = 0; i < count; i++)
        put_cage(scope, caging, &trial, cages[i]);
    const bool keeps =
        is_surely_unique(scope, &trial, MOST_DECISIONS) && is_easy_enough(scope, &trial);
    scope_close(scope);
    return keeps;
}

static void note_cages(Caging *caging) {
    const Draft *draft = caging->draft;
    for (int i = 0; i < draft->clues.count; i++)
        if (has_int(caging->kinds, draft->clues.items[i].kind))
            FOR_EACH (const int, cell, draft->clues.items[i].cells)
                caging->cages[*cell] = is_in_skeleton(draft, i) ? SKELETON_CAGE : i;
}

/* Its image is drawn too, unless it is its own. One that overlaps its image is refused. */
static bool try_cage(Caging *caging, Ints cells) {
    Draft *draft = caging->draft;
    const Ints image = cells_image(caging->scope, draft->spec, cells);
    int shared = 0;
    FOR_EACH (const int, cell, image)
        shared += has_int(cells, *cell);
    const int count = shared ? 1 : 2;
    Clue cages[2];
    if ((shared && shared < cells.count) || !read_cage(caging, cells, &cages[0]) ||
        (!shared && !read_cage(caging, image, &cages[1])) ||
        !keeps_solution_unique(caging, cages, count))
        return false;
    for (int i = 0; i < count; i++)
        put_cage(caging->scope, caging, draft, cages[i]);
    note_cages(caging);
    return true;
}

static bool is_free(const Caging *caging, int cell) {
    return cell != NO_SITE && caging->cages[cell] == NO_CAGE && can_be_given(caging->draft, cell);
}

/* A shape that reaches its image is completed to a symmetric one. */
static Ints with_overlapping_image(Caging *caging, Ints cells) {
    const Ints image = cells_image(caging->scope, caging->draft->spec, cells);
    bool overlaps = false;
    FOR_EACH (const int, cell, image)
        overlaps |= has_int(cells, *cell);
    FOR_EACH (const int, cell, image)
        if (overlaps && !has_int(cells, *cell))
            PUSH(caging->scope, cells, *cell);
    return cells;
}

static void cut_cage_at(Caging *caging, int start) {
    Random *random = caging->draft->random;
    const int size = cage_sizes[random_below(random, COUNT_OF(cage_sizes))];
    Ints cells = {0};
    PUSH(caging->scope, cells, start);
    for (int tries = 0; cells.count < size && tries < 4 * DIRECTIONS; tries++) {
        const int from = cells.items[random_below(random, cells.count)];
        const int cell = step_from(caging->draft, from, random_below(random, DIRECTIONS));
        if (is_free(caging, cell) && !has_int(cells, cell))
            PUSH(caging->scope, cells, cell);
    }
    cells = with_overlapping_image(caging, cells);
    if (cells.count > 1 && cells.count <= LARGEST_CAGE)
        try_cage(caging, cells);
}

static void house_leftover(Caging *caging, int cell) {
    const int first = random_below(caging->draft->random, DIRECTIONS);
    for (int i = 0; i <= DIRECTIONS && is_free(caging, cell); i++) {
        const int beside =
            i < DIRECTIONS ? step_from(caging->draft, cell, (first + i) % DIRECTIONS) : cell;
        if (beside == NO_SITE || (beside != cell && caging->cages[beside] < 0))
            continue;
        Ints cells = {0};
        PUSH(caging->scope, cells, cell);
        if (beside != cell)
            FOR_EACH (const int, member, caging->draft->clues.items[caging->cages[beside]].cells)
                PUSH(caging->scope, cells, *member);
        if (cells.count <= LARGEST_CAGE)
            try_cage(caging, cells);
    }
}

void cut_into_cages(Scope *scope, Draft *draft) {
    const Model *bare = draft->spec->bare;
    Caging caging = {scope, draft, .cages = new_filled_ints(scope, bare->cell_count, NO_CAGE)};
    for (int kind = 0; kind < bare->clue_kinds.count; kind++)
        if (is_cage(draft->spec, kind) && may_add(draft->spec, kind))
            PUSH(scope, caging.kinds, kind);
    if (caging.kinds.count == 0)
        return;
    note_cages(&caging);
    for (int cell = 0; cell < bare->cell_count; cell++)
        for (int tries = 0; tries < TRIES_PER_CELL && is_free(&caging, cell); tries++)
            cut_cage_at(&caging, cell);
    for (int cell = 0; cell < bare->cell_count; cell++)
        house_leftover(&caging, cell);
}
