#include "write/picture.h"

#include "base/unicode.h"
#include "puzzle/walls.h"

#include <stdint.h>
#include <string.h>

/* Pale enough to print and to write on, and in an order that keeps like ones apart. */
static const Tint palette[] = {
    {0xffd3ad, 223}, {0xb9d9f7, 153}, {0xc5e8b4, 157}, {0xf9c2cd, 218}, {0xfbf0a6, 229},
    {0xd6c6f2, 183}, {0xaee6de, 116}, {0xe0e0e0, 252}, {0xf7b3a1, 216}, {0xdde89a, 186},
    {0xb7c0f0, 147}, {0xe2cdb0, 180}, {0xf3cdf0, 225}, {0x9fd6b0, 114}, {0xd5f3f9, 195},
    {0xf5d77f, 221}, {0xd9b3c4, 181}, {0x9cc7dc, 110},
};

enum { TINTS = COUNT_OF(palette), REACH = 3, SPAN = 2 * REACH + 1 };

static const int *box_zones(Scope *scope, const Model *model) {
    int *zones = NEW_ARRAY(scope, int, model->cell_count);
    const Rule *rule = NULL;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *group = constraint->group;
        if (group->kind != GROUP_BOX || (rule && rule != constraint->rule))
            continue;
        rule = constraint->rule;
        for (int i = 0; i < group->size; i++)
            zones[group->cells[i]] = group->index;
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            zones[cell] = HOLE;
    return zones;
}

int zone_at(const Picture *picture, int row, int column) {
    const Model *model = picture->model;
    const bool is_inside = row >= 0 && row < model->height && column >= 0 && column < model->width;
    return is_inside ? picture->zones[row * model->width + column] : HOLE;
}

/* Each region has a tint of its own while they last; after that, one not yet used near its first
 * cell. The walls, not the tints, are what tells regions apart. */
static const Tint **choose_tints(Scope *scope, const Picture *picture) {
    const Model *model = picture->model;
    const Tint **tints = NEW_ARRAY(scope, const Tint *, model->puzzle->region_count);
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int region = picture->zones[cell];
        if (region == HOLE || tints[region])
            continue;
        const int row = cell / model->width, column = cell % model->width;
        uint32_t taken = 0;
        for (int near = 0; near < SPAN * SPAN; near++) {
            const int other =
                zone_at(picture, row + near / SPAN - REACH, column + near % SPAN - REACH);
            if (other != HOLE && tints[other])
                taken |= 1U << (tints[other] - palette);
        }
        int tint = region % TINTS;
        for (int tries = 0; tries < TINTS && taken >> tint & 1; tries++)
            tint = (tint + 1) % TINTS;
        tints[region] = &palette[tint];
    }
    return tints;
}

static void add_regions(Scope *scope, Picture *picture) {
    const Puzzle *puzzle = picture->model->puzzle;
    picture->zones = puzzle->regions;
    picture->tints = choose_tints(scope, picture);
    picture->pieces = region_pieces(scope, puzzle);
    const int *areas = enclosed_areas(scope, puzzle, walls_of_regions(scope, puzzle));
    for (int cell = 0; cell < picture->model->cell_count; cell++)
        picture->starts_piece[cell] = areas[cell] == cell && puzzle->regions[cell] != HOLE;
}

static const char *caption_of(Scope *scope, const Answer *answer) {
    const char *verdict = answer->other ? "two solutions, marked where they differ"
                          : answer->verdict == VERDICT_NONE ? "no solution"
                                                            : NULL;
    if (!answer->guessed)
        return verdict;
    return format_string(scope, "%s%staking %s", verdict ? verdict : "", verdict ? "; " : "",
                         answer->guessed);
}

Picture picture_of(Scope *scope, const Answer *answer, const Style *style) {
    const Model *model = answer->model;
    const int *givens = model->puzzle->givens, *grid = answer->grid ? answer->grid : givens;
    Picture picture = {
        .model = model,
        .grids = {grid, answer->other},
        .marked = NEW_ARRAY(scope, bool, model->cell_count),
        .starts_piece = NEW_ARRAY(scope, bool, model->cell_count),
        .title =
            style->title ? printable_string(scope, span_of(style->title)) : model->puzzle->title,
        .caption = caption_of(scope, answer),
    };
    for (int cell = 0; cell < model->cell_count; cell++) {
        picture.marked[cell] = (answer->marked && answer->marked[cell]) ||
                               (answer->other && answer->other[cell] != grid[cell]);
        picture.has_found |= grid[cell] >= 0 && givens[cell] == UNDECIDED;
    }
    if (model->puzzle->regions)
        add_regions(scope, &picture);
    else
        picture.zones = box_zones(scope, model);
    return picture;
}

bool is_written_as(const Symbols *symbols, int symbol, const char *character) {
    return symbol >= 0 && symbols->names && strcmp(symbols->characters[symbol], character) == 0;
}
