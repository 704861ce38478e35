#include "reason/generate/places.h"

#include "reason/generate/reading.h"
#include "reason/generate/symmetry.h"

/* Few random paths suit an arrow or a thermometer, so many are tried. */
enum { PATHS_PER_CELL = 8, SHORTEST_PATH = 3, LONGEST_PATH = 5 };

static const ClueKind *kind_of(const PuzzleSpec *spec, int kind) {
    return &spec->rules->clue_kinds.items[kind];
}

bool is_cage(const PuzzleSpec *spec, int kind) {
    const ClueStyle style = kind_of(spec, kind)->style;
    return kind_of(spec, kind)->placement == ON_CELLS && spec->roles[kind].statements.count > 0 &&
           (style == DRAWN_AS_CAGE || (style == DRAWN_PLAIN && spec->roles[kind].has_value));
}

static bool is_path(const ClueKind *kind) {
    return kind->placement == ON_CELLS &&
           (kind->style == DRAWN_AS_THERMOMETER || kind->style == DRAWN_AS_ARROW ||
            kind->style == DRAWN_AS_LINE);
}

/* A clue is not drawn across a wrapped side. NO_SITE for a hole. */
static int step_from(const Draft *draft, int cell, Direction direction) {
    const Geometry flat = {.height = draft->layout.height, .width = draft->layout.width};
    const int next = cell_beside(&flat, cell, direction);
    return next == NO_SITE || draft->givens.solution[next] == HOLE ? NO_SITE : next;
}

static void add_cells(Scope *scope, const Draft *draft, int kind, Clues *places) {
    const ClueRole *role = &draft->spec->roles[kind];
    for (int cell = 0; cell < draft->layout.cell_count; cell++)
        if ((draft->givens.solution[cell] == HOLE) == role->stands_on_hole)
            PUSH(scope, *places, (Clue){.kind = kind, .place = cell});
}

static void add_regions(Scope *scope, const Draft *draft, int kind, Clues *places) {
    bool *has_clue = NEW_ARRAY(scope, bool, draft->layout.region_count);
    for (int cell = 0; cell < draft->layout.cell_count; cell++) {
        if (!has_clue[draft->layout.regions[cell]])
            PUSH(scope, *places, (Clue){.kind = kind, .place = cell});
        has_clue[draft->layout.regions[cell]] = true;
    }
}

static void add_sides(Scope *scope, const PuzzleSpec *spec, int kind, Clues *places) {
    for (Direction side = DIRECTION_UP; side <= DIRECTION_RIGHT; side++) {
        if (side != DIRECTION_UP && side != DIRECTION_LEFT && !spec->roles[kind].has_viewpoint)
            continue;
        for (int line = 0; line < side_length(spec->bare->puzzle, side); line++)
            PUSH(scope, *places, (Clue){.kind = kind, .place = line, .side = side});
    }
}

/* Both ways round, since a sign may point. */
static void add_pairs(Scope *scope, const Draft *draft, int kind, Clues *places) {
    for (int i = 0; i < DIRECTIONS * draft->layout.cell_count; i++) {
        const int cells[] = {i / DIRECTIONS, step_from(draft, i / DIRECTIONS, i % DIRECTIONS)};
        if (draft->givens.solution[cells[0]] != HOLE && cells[1] != NO_SITE)
            PUSH(scope, *places,
                 (Clue){.kind = kind, .cells = {COPY_ARRAY(scope, cells, 2), 2, 2}});
    }
}

static Ints random_path(Scope *scope, const Draft *draft, int length) {
    Ints path = {0};
    int cell = random_below(draft->random, draft->layout.cell_count);
    for (int tries = 0; tries < 2 * DIRECTIONS && path.count < length; tries++) {
        bool is_new = cell != NO_SITE && draft->givens.solution[cell] != HOLE;
        FOR_EACH (const int, earlier, path)
            is_new &= *earlier != cell;
        if (is_new)
            PUSH(scope, path, cell);
        if (path.count > 0)
            cell = step_from(draft, path.items[path.count - 1],
                             (Direction)random_below(draft->random, DIRECTIONS));
    }
    return path;
}

static void add_paths(Scope *scope, const Draft *draft, int kind, Clues *places) {
    for (int length = LONGEST_PATH; length >= SHORTEST_PATH; length--)
        for (int i = 0; i < PATHS_PER_CELL * draft->layout.cell_count; i++) {
            const Ints path = random_path(scope, draft, length);
            if (path.count < length)
                continue;
            PUSH(scope, *places, (Clue){.kind = kind, .cells = path});
            if (draft->spec->wishes.symmetry)
                PUSH(scope, *places,
                     (Clue){.kind = kind, .cells = cells_image(scope, draft->spec, path)});
        }
}

Clues places_for(Scope *scope, const Draft *draft, int kind) {
    const PuzzleSpec *spec = draft->spec;
    Clues places = {0};
    if (is_cage(spec, kind) ||
        (!spec->roles[kind].is_fixture && !spec->roles[kind].statements.count))
        return places;
    switch (kind_of(spec, kind)->placement) {
    case ON_CELL:
        add_cells(scope, draft, kind, &places);
        break;
    case ON_CORNER:
        for (int corner = 0; corner < (spec->bare->height + 1) * (spec->bare->width + 1); corner++)
            PUSH(scope, places, (Clue){.kind = kind, .place = corner});
        break;
    case ON_REGION:
        add_regions(scope, draft, kind, &places);
        break;
    case ON_SIDE:
        add_sides(scope, spec, kind, &places);
        break;
    case ON_GRID:
        PUSH(scope, places, (Clue){.kind = kind});
        break;
    case ON_CELLS:
        (is_path(kind_of(spec, kind)) ? add_paths : add_pairs)(scope, draft, kind, &places);
        break;
    }
    return places;
}

/* The room that clues on several cells take up in a picture. */
typedef struct {
    bool *paths; /* for each cell, whether one runs through it */
    bool *signs; /* for each cell, whether one stands to its right, and below it */
} Room;

static bool claim_room(Room *room, const ClueKind *kind, Ints cells) {
    if (kind->placement != ON_CELLS)
        return true;
    if (!is_path(kind)) {
        const int first = min_int(cells.items[0], cells.items[1]);
        bool *taken =
            &room->signs[2 * first + (max_int(cells.items[0], cells.items[1]) > first + 1)];
        const bool was_free = !*taken;
        *taken = true;
        return was_free;
    }
    FOR_EACH (const int, cell, cells)
        if (room->paths[*cell])
            return false;
    FOR_EACH (const int, cell, cells)
        room->paths[*cell] = true;
    return true;
}

static Clues fixtures_of(Scope *scope, const Draft *draft, int kind) {
    Clues fixtures = {0};
    FOR_EACH (const Clue, clue, draft->clues)
        if (clue->kind == kind)
            PUSH(scope, fixtures, *clue);
    return fixtures;
}

/* A fixture stays, bare, even if no value is true of it. */
static void add_fixtures(Scope *scope, const Draft *draft, int kind, Clues *clues) {
    const Clues fixtures = fixtures_of(scope, draft, kind);
    const Clues valued = read_clues(scope, draft, fixtures);
    for (int i = 0, next = 0; i < fixtures.count; i++) {
        const Clue bare = {.kind = kind, .place = fixtures.items[i].place};
        const bool is_valued = next < valued.count && valued.items[next].place == bare.place;
        PUSH(scope, *clues, is_valued ? valued.items[next++] : bare);
    }
}

/* Each kind of path gets an even share of the cells. */
static int most_of_kind(const PuzzleSpec *spec, int kind) {
    int path_kinds = 0;
    FOR_EACH (const ClueKind, each, spec->rules->clue_kinds)
        path_kinds += is_path(each);
    return is_path(kind_of(spec, kind))
               ? 2 + spec->bare->cell_count / (LONGEST_PATH * max_int(path_kinds, 1))
               : INT_MAX;
}

Clues read_all_clues(Scope *scope, const Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    Room room = {NEW_ARRAY(scope, bool, spec->bare->cell_count),
                 NEW_ARRAY(scope, bool, 2 * spec->bare->cell_count)};
    Clues clues = {0};
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        if (spec->roles[kind].is_fixture) {
            add_fixtures(scope, draft, kind, &clues);
            continue;
        }
        Clues found = read_clues(scope, draft, places_for(scope, draft, kind));
        if (is_path(kind_of(spec, kind)))
            drop_clues_without_image(scope, spec, &found);
        const int first = clues.count, most = most_of_kind(spec, kind);
        FOR_EACH (const Clue, clue, found)
            if (clues.count - first < most && claim_room(&room, kind_of(spec, kind), clue->cells))
                PUSH(scope, clues, *clue);
    }
    drop_clues_without_image(scope, spec, &clues);
    return clues;
}
