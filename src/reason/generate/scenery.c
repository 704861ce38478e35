#include "reason/generate/steps.h"

#include "reason/generate/places.h"
#include "reason/generate/symmetry.h"
#include "solve/solve.h"

enum { CELLS_PER_HOLE = 5, CELLS_PER_FIXTURE = 6, MOST_DECISIONS = 3000 };

bool has_holes(const PuzzleSpec *spec) {
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        if (spec->roles[kind].stands_on_hole)
            return true;
    return false;
}

bool has_scenery(const PuzzleSpec *spec) {
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        if (spec->roles[kind].is_fixture)
            return true;
    return has_holes(spec);
}

/* A clue that looks one way can see every cell only from a wall of holes behind them. */
static void dig_walls(Draft *draft, Direction way) {
    const Geometry *geometry = &draft->spec->bare->geometry;
    const Offset ahead = direction_offset(way);
    for (int cell = 0; cell < draft->layout.cell_count; cell++) {
        if (cell_at(geometry, cell / geometry->width - ahead.rows,
                    cell % geometry->width - ahead.columns) == NO_SITE)
            draft->givens.solution[cell] = HOLE;
    }
}

static void dig_holes(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    int *solution = draft->givens.solution;
    const int cell_count = spec->bare->cell_count;
    for (int cell = 0; cell < cell_count; cell++)
        solution[cell] = 0;
    const int *cells = shuffled_numbers(scope, draft->random, cell_count);
    for (int i = 0; i < cell_count / CELLS_PER_HOLE / (spec->wishes.symmetry ? 2 : 1); i++)
        solution[cells[i]] = HOLE;
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++)
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++)
            if (spec->roles[kind].stands_on_hole && spec->roles[kind].sides >> way & 1)
                dig_walls(draft, way);
    for (int cell = 0; cell < cell_count; cell++)
        if (solution[cell] == HOLE)
            solution[site_image(spec, cell)] = HOLE;
}

static bool has_solution(Scope *outer, const Draft *draft) {
    Scope *scope = scope_open(outer);
    const SolveOptions options = {.first_only = true, .decision_limit = MOST_DECISIONS};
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

/* Once the rules can be met, a fixture stays only if they still can. */
static void scatter_fixtures(Scope *scope, Draft *draft, int kind) {
    const Clues places = places_for(scope, draft, kind);
    const int *order = shuffled_numbers(scope, draft->random, places.count);
    const int wanted = draft->clues.count + max_int(places.count / CELLS_PER_FIXTURE, 1);
    bool is_solvable = has_solution(scope, draft);
    for (int i = 0; i < places.count && draft->clues.count < wanted; i++) {
        const int before = draft->clues.count, cell = places.items[order[i]].place;
        const int image = site_image(draft->spec, cell);
        if (is_crowded(draft, cell))
            continue;
        PUSH(scope, draft->clues, (Clue){.kind = kind, .place = cell});
        if (image != cell && is_crowded(draft, image)) {
            draft->clues.count = before;
            continue;
        }
        if (image != cell)
            PUSH(scope, draft->clues, (Clue){.kind = kind, .place = image});
        if (has_solution(scope, draft))
            is_solvable = true;
        else if (is_solvable)
            draft->clues.count = before;
    }
}

void set_scenery(Scope *scope, Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    draft->clues = (Clues){0};
    if (has_holes(spec))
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
