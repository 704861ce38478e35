/* Where a setter puts clues, and where the symmetry takes them. */
#include "reason/generate/draft.h"

/* Of a place in a rectangle, in reading order. */
static int place_image(Symmetry symmetry, int place, int rows, int columns) {
    if (symmetry == SYMMETRY_ROTATION)
        return rows * columns - 1 - place;
    return symmetry ? place + columns - 1 - 2 * (place % columns) : place;
}

Ints cells_image(Scope *scope, const PuzzleSpec *spec, Ints cells) {
    Ints image = {0};
    FOR_EACH (const int, cell, cells)
        PUSH(scope, image, site_image(spec, *cell));
    return image;
}

/* A clue that stands only above and to the left stays on its side. */
static uint64_t side_key(const PuzzleSpec *spec, const Clue *clue, Symmetry symmetry) {
    const int length = side_length(spec->bare->puzzle, clue->side);
    const bool is_beside = clue->side == DIRECTION_LEFT || clue->side == DIRECTION_RIGHT;
    const bool crosses = spec->roles[clue->kind].has_viewpoint &&
                         (symmetry == SYMMETRY_ROTATION || (symmetry && is_beside));
    const int line =
        place_image(symmetry, clue->place, is_beside ? length : 1, is_beside ? 1 : length);
    return (uint64_t)line * DIRECTIONS + (clue->side ^ crosses); /* opposite sides are a pair */
}

/* The same for clues that are drawn alike and stand in one place. */
static uint64_t place_key(const PuzzleSpec *spec, const Clue *clue, Symmetry symmetry) {
    const ClueKind *kind = &spec->rules->clue_kinds.items[clue->kind];
    const int height = spec->bare->height, width = spec->bare->width;
    const int extra = kind->placement == ON_CORNER;
    uint64_t key = 0;
    if (kind->placement == ON_SIDE)
        key = side_key(spec, clue, symmetry);
    else if (kind->placement != ON_CELLS && kind->placement != ON_GRID)
        key = (uint64_t)place_image(symmetry, clue->place, height + extra, width + extra);
    FOR_EACH (const int, cell, clue->cells)
        key += hash_add(0, (uint64_t)place_image(symmetry, *cell, height, width));
    return hash_add(hash_add(hash_add(0, key), kind->placement), kind->style);
}

int *clue_images(Scope *scope, const PuzzleSpec *spec, Clues clues) {
    int *images = new_filled_ints(scope, clues.count, NO_IMAGE);
    uint64_t *keys = NEW_ARRAY(scope, uint64_t, clues.count);
    for (int i = 0; i < clues.count; i++)
        keys[i] = place_key(spec, &clues.items[i], SYMMETRY_NONE);
    for (int i = 0; i < clues.count; i++) {
        check_stop_at(scope, i);
        const uint64_t wanted = place_key(spec, &clues.items[i], spec->wishes.symmetry);
        images[i] = wanted == keys[i] ? i : NO_IMAGE;
        for (int other = 0; other < clues.count && images[i] == NO_IMAGE; other++)
            images[i] = keys[other] == wanted ? other : NO_IMAGE;
    }
    return images;
}

static void drop_clues_without_image(Scope *scope, const PuzzleSpec *spec, Clues *clues) {
    const int *images = clue_images(scope, spec, *clues);
    int kept = 0;
    for (int i = 0; i < clues->count; i++)
        if (images[i] != NO_IMAGE || spec->roles[clues->items[i].kind].is_fixture)
            clues->items[kept++] = clues->items[i];
    clues->count = kept;
}

/* Few random paths suit an arrow or a thermometer, so many are tried. */
enum { PATHS_PER_CELL = 8, SHORTEST_PATH = 3, LONGEST_PATH = 5 };

static const ClueKind *kind_of(const PuzzleSpec *spec, int kind) {
    return &spec->rules->clue_kinds.items[kind];
}

bool is_cage(const PuzzleSpec *spec, int kind) {
    const ClueStyle style = kind_of(spec, kind)->style;
    return kind_of(spec, kind)->placement == ON_CELLS && spec->roles[kind].statements.count > 0 &&
           !spec->roles[kind].is_fixture &&
           (style == DRAWN_AS_CAGE || (style == DRAWN_PLAIN && spec->roles[kind].has_value));
}

/* Rules with more kinds of clue are a catalogue, from which a setter has picked a few. */
enum { MOST_KINDS_IN_USE = 5 };

bool may_add(const PuzzleSpec *spec, int kind) {
    const bool has_picked = spec->skeleton->clues.count > 0 || (spec->source && !spec->solution);
    bool is_in_use = spec->rules->clue_kinds.count <= MOST_KINDS_IN_USE || !has_picked;
    FOR_EACH (const Clue, clue, spec->skeleton->clues)
        is_in_use |= clue->kind == kind;
    return is_in_use && spec->task != TASK_FILL;
}

static bool is_path(const ClueKind *kind) {
    return kind->placement == ON_CELLS &&
           (kind->style == DRAWN_AS_THERMOMETER || kind->style == DRAWN_AS_ARROW ||
            kind->style == DRAWN_AS_LINE);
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
        if (cell != NO_SITE && draft->givens.solution[cell] != HOLE && !has_int(path, cell))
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

static int table_key(const Draft *draft, const Clue *clue) {
    const bool is_regional = kind_of(draft->spec, clue->kind)->placement == ON_REGION;
    return is_regional ? draft->layout.regions[clue->place]
                       : DIRECTIONS * clue->place + (int)clue->side;
}

static Clues without_taken(Scope *scope, const Draft *draft, int kind, Clues places) {
    if (kind_of(draft->spec, kind)->placement == ON_CELLS)
        return places;
    const Layout *layout = &draft->layout;
    bool *is_taken = NEW_ARRAY(scope, bool, DIRECTIONS *(layout->height + 1) * (layout->width + 1));
    FOR_EACH (const Clue, clue, draft->spec->skeleton->clues)
        if (clue->kind == kind)
            is_taken[table_key(draft, clue)] = true;
    int kept = 0;
    FOR_EACH (const Clue, place, places)
        if (!is_taken[table_key(draft, place)])
            places.items[kept++] = *place;
    places.count = kept;
    return places;
}

Clues places_for(Scope *scope, const Draft *draft, int kind) {
    const PuzzleSpec *spec = draft->spec;
    const ClueRole *role = &spec->roles[kind];
    const Layout *layout = &draft->layout;
    bool *has_clue = NEW_ARRAY(scope, bool, layout->region_count);
    Clues places = {0};
    if (is_cage(spec, kind) || kind_of(spec, kind)->style == DRAWN_AS_RAY || !may_add(spec, kind) ||
        (!role->is_fixture && !role->statements.count))
        return places;
    switch (kind_of(spec, kind)->placement) {
    case ON_CELL:
        for (int cell = 0; cell < layout->cell_count; cell++)
            if ((draft->givens.solution[cell] == HOLE) == role->stands_on_hole)
                PUSH(scope, places, (Clue){.kind = kind, .place = cell});
        break;
    case ON_CORNER:
        for (int corner = 0; corner < (layout->height + 1) * (layout->width + 1); corner++)
            PUSH(scope, places, (Clue){.kind = kind, .place = corner});
        break;
    case ON_REGION:
        for (int cell = 0; cell < layout->cell_count; cell++) {
            if (layout->regions[cell] == HOLE)
                continue;
            if (!has_clue[layout->regions[cell]])
                PUSH(scope, places, (Clue){.kind = kind, .place = cell});
            has_clue[layout->regions[cell]] = true;
        }
        break;
    case ON_SIDE:
        for (Direction side = DIRECTION_UP; side <= DIRECTION_RIGHT; side++)
            for (int line = 0; line < side_length(spec->bare->puzzle, side); line++)
                if (side == DIRECTION_UP || side == DIRECTION_LEFT || role->has_viewpoint)
                    PUSH(scope, places, (Clue){.kind = kind, .place = line, .side = side});
        break;
    case ON_GRID:
        /* A total beside other clues is an extra, which links cannot carry. */
        if (kind_of(spec, kind)->is_list || spec->rules->clue_kinds.count == 1)
            PUSH(scope, places, (Clue){.kind = kind});
        break;
    case ON_CELLS:
        (is_path(kind_of(spec, kind)) ? add_paths : add_pairs)(scope, draft, kind, &places);
        break;
    }
    return without_taken(scope, draft, kind, places);
}

/* The room that clues on several cells take up in a picture. */
typedef struct {
    bool *paths; /* for each cell, whether one runs through it */
    bool *signs; /* for each cell, whether one stands to its right, and below it */
} Room;

static bool claim_room(Room *room, const ClueKind *kind, Ints cells) {
    if (kind->placement != ON_CELLS || (!is_path(kind) && cells.count != 2))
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

/* A fixture stays, bare, even if no value is true of it. Those of the skeleton are read too, since
 * a rule may look for them. */
static void read_open_values(Scope *scope, const Draft *draft, int kind, Clues clues) {
    const PuzzleSpec *spec = draft->spec;
    Clues places = {0};
    FOR_EACH (const Clue, clue, clues)
        if (clue->kind == kind)
            PUSH(scope, places, *clue);
    FOR_EACH (Clue, place, places)
        if (kind_of(spec, kind)->is_pointing && !has_way(place))
            place->way = way_from(draft, place, random_below(draft->random, DIRECTIONS));
    const Clues valued = read_clues(scope, draft, places);
    for (int i = 0, next = 0; i < clues.count && next < valued.count; i++) {
        const Clue *found = &valued.items[next];
        Clue *clue = &clues.items[i];
        if (clue->kind != kind || clue->place != found->place || clue->side != found->side ||
            clue->cells.items != found->cells.items)
            continue;
        next++;
        if (!is_in_skeleton(draft, i) || (spec->task == TASK_FILL && is_hidden(spec, clue)))
            *clue = *found;
    }
}

Clues standing_clues(Scope *scope, const Draft *draft, bool with_holes) {
    Clues clues = {0};
    for (int i = 0; i < draft->clues.count; i++) {
        const Clue *clue = &draft->clues.items[i];
        const ClueRole *role = &draft->spec->roles[clue->kind];
        Clue bare = {.kind = clue->kind, .place = clue->place, .way = clue->way};
        if (role->tagging) {
            bare.values = COPY_ARRAY(scope, clue->values, clue->value_count);
            bare.value_count = clue->value_count;
        }
        if (is_in_skeleton(draft, i) && !is_open_tag(draft, i))
            PUSH(scope, clues, draft->spec->skeleton->clues.items[i]);
        else if (role->is_fixture || (with_holes && role->stands_on_hole))
            PUSH(scope, clues, bare);
    }
    return clues;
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
    Clues clues = standing_clues(scope, draft, false);
    FOR_EACH (const Clue, clue, clues)
        claim_room(&room, kind_of(spec, clue->kind), clue->cells);
    for (int kind = 0; kind < spec->rules->clue_kinds.count; kind++) {
        const ClueRole *role = &spec->roles[kind];
        if (!role->tagging && (role->is_fixture || spec->task == TASK_FILL))
            read_open_values(scope, draft, kind, clues);
        if (role->is_fixture)
            continue;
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
