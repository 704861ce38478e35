#include "reason/generate/symmetry.h"

#include "base/random.h"

/* Of a place in a rectangle, in reading order. */
static int place_image(Symmetry symmetry, int place, int rows, int columns) {
    if (symmetry == SYMMETRY_ROTATION)
        return rows * columns - 1 - place;
    return symmetry ? place + columns - 1 - 2 * (place % columns) : place;
}

static Direction direction_image(Symmetry symmetry, Direction direction) {
    static const Direction opposite[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT,
                                         DIRECTION_LEFT};
    const bool is_sideways = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    return symmetry == SYMMETRY_ROTATION || (symmetry && is_sideways) ? opposite[direction]
                                                                      : direction;
}

int site_image(const PuzzleSpec *spec, int site) {
    const Symmetry symmetry = spec->wishes.symmetry;
    const Geometry *geometry = &spec->bare->geometry;
    return turned_site(geometry, (Isometry){false, symmetry == SYMMETRY_ROTATION, symmetry != 0},
                       site);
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
    const Direction side =
        spec->roles[clue->kind].has_viewpoint ? direction_image(symmetry, clue->side) : clue->side;
    const int line =
        place_image(symmetry, clue->place, is_beside ? length : 1, is_beside ? 1 : length);
    return (uint64_t)line * DIRECTIONS + side;
}

/* The same for clues that are drawn alike and stand in one place. */
static uint64_t place_key(const PuzzleSpec *spec, const Clue *clue, Symmetry symmetry) {
    const ClueKind *kind = &spec->rules->clue_kinds.items[clue->kind];
    const int height = spec->bare->height, width = spec->bare->width;
    const int extra = kind->placement == ON_CORNER;
    uint64_t key = 0;
    if (kind->placement == ON_SIDE)
        key = side_key(spec, clue, symmetry);
    else if (kind->placement != ON_CELLS)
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

void drop_clues_without_image(Scope *scope, const PuzzleSpec *spec, Clues *clues) {
    const int *images = clue_images(scope, spec, *clues);
    int kept = 0;
    for (int i = 0; i < clues->count; i++)
        if (images[i] != NO_IMAGE || spec->roles[clues->items[i].kind].is_fixture)
            clues->items[kept++] = clues->items[i];
    clues->count = kept;
}
