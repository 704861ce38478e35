/* What a terminal shows between cells and at their corners: walls, lines, signs and labels. */
#include "formats/write/terminal/screen.h"

/* Where there are cages too, the zones have heavy walls, which are dashed inside a cage. */
static Stroke wall_stroke(const Screen *screen, Spot gap) {
    const Picture *picture = screen->picture;
    if (!is_on_lattice(picture->model, gap))
        return STROKE_NONE;
    const Pair cells = cells_of_gap(picture->model, gap);
    const int *cages = picture->clues.cages[0];
    const int first = cages && cells.first != NO_SITE ? cages[cells.first] : NO_CAGE;
    const int second = cages && cells.second != NO_SITE ? cages[cells.second] : NO_CAGE;
    if (!screen->is_ruled && !view_at(screen, gap)->is_wall)
        return first != second ? STROKE_LIGHT : STROKE_NONE;
    const bool is_dashed = view_at(screen, gap)->is_seam || (first == second && first != NO_CAGE);
    if (cages && picture->has_zones && !picture->has_lines_through && !picture->has_lines_around)
        return is_dashed ? STROKE_HEAVY_DASHED : STROKE_HEAVY;
    return is_dashed ? STROKE_LIGHT_DASHED : STROKE_LIGHT;
}

/* A line that crosses the gap; a cross where there is to be none; or a mark on an open edge. */
static void add_edge(const Screen *screen, Spot gap, Tile *tile) {
    const SpotView *view = view_at(screen, gap);
    const bool is_upright = gap.y % 2;
    if (view->line == LINE_UNSEEN)
        return;
    if (view->line != LINE_DRAWN) {
        tile->text = view->line == LINE_UNDECIDED ? "?" : screen->style->ascii ? "x" : "×";
        tile->frame = view->ink == INK_MARK && !is_upright ? "[]" : NULL;
    } else if (!is_corner(view->ends[0])) {
        tile->text = stroke_glyph(screen, line_stroke(view), !is_upright);
        if (is_upright)
            tile->left = tile->right = tile->text;
    }
    tile->ink = view->ink;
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
    const SpotView *view = view_at(screen, gap);
    const bool runs_along = view->line == LINE_DRAWN && is_corner(view->ends[0]);
    const Stroke stroke = runs_along ? line_stroke(view) : wall_stroke(screen, gap);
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
    Stroke walls[DIRECTIONS];
    for (int way = 0; way < DIRECTIONS; way++)
        walls[way] = wall_stroke(screen, spot_beside(corner, way));
    Tile tile = junction_tile(screen, corner, walls);
    const bool is_bare = is_blank_tile(&tile);
    tile.tint = is_bare ? tint_at(screen, corner) : NULL;
    if (is_bare && picture->has_lines_around && touches_cell(picture, corner))
        tile.text = screen->style->ascii ? "." : "·";
    add_clue(screen, corner, &tile);
    return tile;
}
