/* What a terminal shows between cells and at their corners: walls, lines, signs and labels. */
#include "formats/write/terminal/screen.h"

/* Where there are cages too, the zones have heavy walls, which are dashed inside a cage. */
static Stroke wall_stroke(const Screen *screen, Spot gap) {
    const Picture *picture = screen->picture;
    const Model *model = picture->model;
    const Pair cells = cells_of_gap(model, gap);
    const int *cages = picture->clues.cages[0];
    const int first = cages && cells.first != NO_SITE ? cages[cells.first] : NO_CAGE;
    const int second = cages && cells.second != NO_SITE ? cages[cells.second] : NO_CAGE;
    const bool has_lines_around = model->geometry.edges == EDGES_AROUND_CELLS;
    const bool is_wall =
        screen->is_ruled ||
        (picture->has_zones ? parts_zones(picture, gap) : is_rim(model, gap) && !has_lines_around);
    if (!is_wall)
        return first != second ? STROKE_LIGHT : STROKE_NONE;
    const bool is_dashed = is_seam(model, gap) || (first == second && first != NO_CAGE);
    if (cages && picture->has_zones && !model->geometry.edges)
        return is_dashed ? STROKE_HEAVY_DASHED : STROKE_HEAVY;
    return is_dashed ? STROKE_LIGHT_DASHED : STROKE_LIGHT;
}

/* What runs along the gap. */
static Stroke side_stroke(const Screen *screen, Spot gap) {
    const bool has_lines = screen->picture->model->geometry.edges == EDGES_AROUND_CELLS;
    const Stroke line = has_lines ? line_stroke(screen, gap) : STROKE_NONE;
    return line ? line : wall_stroke(screen, gap);
}

/* A line that crosses the gap; a cross where there is to be none; or a mark on an open edge. */
static void add_edge(const Screen *screen, Spot gap, Tile *tile) {
    const Picture *picture = screen->picture;
    const int edge = edge_of_gap(picture->model, gap);
    if (edge == NO_SITE || screen->grid[edge] == HOLE)
        return;
    const bool is_upright = gap.y % 2, is_marked = picture->marked[edge];
    if (screen->grid[edge] != 1) {
        if (!is_marked && (screen->is_full || screen->grid[edge] == UNDECIDED))
            return;
        tile->text = screen->grid[edge] == UNDECIDED ? "?" : screen->style->ascii ? "x" : "×";
        tile->frame = is_marked && !is_upright ? "[]" : NULL;
    } else if (picture->model->geometry.edges == EDGES_BETWEEN_CELLS) {
        tile->text = stroke_glyph(screen, line_stroke(screen, gap), !is_upright);
        if (is_upright)
            tile->left = tile->right = tile->text;
    }
    tile->ink = line_ink(screen, gap);
}

static void add_clue(const Screen *screen, Spot spot, Tile *tile) {
    static const char *const pointers[2][DIRECTIONS] = {{"∧", "∨", "<", ">"}, {"^", "v", "<", ">"}};
    const Picture *picture = screen->picture;
    const Inscription sign = inscription_at(picture, spot);
    const char *joint = screen->joints[spot_index(picture->model, spot)];
    if (sign.text) {
        tile->text = sign.is_pointer ? pointers[screen->style->ascii][sign.direction]
                                     : inscription_text(screen->scope, sign, picture->medium);
        tile->ink = tile->ink == INK_NONE ? INK_GIVEN : tile->ink;
    } else if (joint && tile->ink == INK_NONE) {
        tile->text = joint;
    }
}

static const char *label_of(const Screen *screen, int cell) {
    const char *region = screen->picture->region_labels[cell];
    const char *clue = screen->picture->clues.labels[cell];
    return region && clue ? format_string(screen->scope, "%s:%s", region, clue)
           : region       ? region
                          : clue;
}

Tile gap_tile(const Screen *screen, Spot gap) {
    const bool is_upright = gap.y % 2;
    const Stroke stroke = side_stroke(screen, gap);
    const char *glyph = stroke_glyph(screen, stroke, is_upright);
    Tile tile = {.text = is_upright ? glyph : "",
                 .left = is_upright ? " " : glyph,
                 .right = is_upright ? " " : glyph,
                 .tint = stroke ? NULL : tint_at(screen, gap)};
    add_edge(screen, gap, &tile);
    add_clue(screen, gap, &tile);
    const int below = is_upright ? NO_SITE : cell_of_spot(screen->picture->model, gap);
    if (below != NO_SITE && label_of(screen, below))
        *(*tile.text ? &tile.label : &tile.text) = label_of(screen, below);
    return tile;
}

Tile corner_tile(const Screen *screen, Spot corner) {
    const Picture *picture = screen->picture;
    const bool has_lines = picture->model->geometry.edges == EDGES_AROUND_CELLS;
    Stroke arms[DIRECTIONS] = {STROKE_NONE};
    Ink ink = INK_NONE;
    bool is_bare = true;
    for (int way = 0; way < DIRECTIONS; way++) {
        const Spot gap = spot_beside(corner, way);
        if (!is_on_lattice(picture->model, gap))
            continue;
        arms[way] = side_stroke(screen, gap);
        is_bare &= arms[way] == STROKE_NONE;
        if (has_lines && line_stroke(screen, gap))
            ink = line_ink(screen, gap);
    }
    Tile tile = junction_tile(screen, arms);
    tile.ink = ink;
    tile.tint = is_bare ? tint_at(screen, corner) : NULL;
    if (is_bare && has_lines && touches_cell(picture, corner))
        tile.text = screen->style->ascii ? "." : "·";
    add_clue(screen, corner, &tile);
    return tile;
}
