/* Holes and fixtures, which a new puzzle has before it has a solution. */
#include "reason/generate/draft.h"

#include "solve/solve.h"

enum { CELLS_PER_HOLE = 5, CELLS_PER_FIXTURE = 6, CELLS_PER_NODE = 3, FIXTURE_DECISIONS = 3000 };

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

bool is_crowded(const Draft *draft, int cell) {
    const Model *bare = draft->spec->bare;
    FOR_EACH (const Clue, clue, draft->clues) {
        bool is_near = clue->place == cell;
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT && !draft->spec->solution; way++)
            is_near |= clue->place == cell_beside(&bare->geometry, cell, way);
        if (is_near && bare->clue_kinds.items[clue->kind].placement == ON_CELL)
            return true;
    }
    return false;
}

void add_fixture(Scope *scope, Draft *draft, int kind, int cell) {
    Clue clue = {.kind = kind, .place = cell};
    if (draft->spec->rules->clue_kinds.items[kind].is_pointing)
        clue.way = way_from(draft, &clue, random_below(draft->random, DIRECTIONS));
    PUSH(scope, draft->clues, clue);
}

/* Where no line can be drawn without them, as in Hashi, they are all that the puzzle is made of. */
static bool needs_many_fixtures(Scope *outer, const PuzzleSpec *spec) {
    if (spec->bare->geometry.edges == EDGES_NONE || spec->rules->uses_regions ||
        spec->rules->clue_kinds.count > 1)
        return false;
    Scope *scope = scope_open(outer);
    const SolveOptions options = {.decision_limit = FIXTURE_DECISIONS};
    const Verdict verdict = solve_model(scope, spec->bare, &options).verdict;
    scope_close(scope);
    return verdict == VERDICT_UNIQUE;
}

/* Once the rules can be met, a fixture stays only if they still can. That a bare grid meets them
 * does not count, since the first fixture may need a partner. */
static void scatter_fixtures(Scope *scope, Draft *draft, int kind) {
    const Clues places = places_for(scope, draft, kind);
    const int *order = shuffled_numbers(scope, draft->random, places.count);
    const int rarity = 1 + draft->spec->rules->clue_kinds.count / KINDS_PER_SHARE;
    const int spacing =
        needs_many_fixtures(scope, draft->spec) ? CELLS_PER_NODE : CELLS_PER_FIXTURE;
    const int wanted = draft->clues.count + max_int(places.count / spacing / rarity, 1);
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

void mark_holes(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        const Clues places =
            spec->roles[kind].stands_on_hole ? places_for(scope, draft, kind) : (Clues){0};
        FOR_EACH (const Clue, place, places)
            PUSH(scope, draft->clues, *place);
    }
}

void set_scenery(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    draft->clues = (Clues){0};
    if (spec->has_holes)
        dig_holes(scope, draft);
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        if (is_scattered(spec, kind))
            scatter_fixtures(scope, draft, kind);
    mark_holes(scope, draft);
}
