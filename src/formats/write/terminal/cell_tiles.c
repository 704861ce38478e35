/* What a terminal shows in a cell: its symbol, its clue and the lines through it. */
#include "formats/write/terminal/screen.h"

static const char *clue_in(const Screen *screen, int cell) {
    const Picture *picture = screen->picture;
    return inscription_text(screen->scope,
                            inscription_at(picture, spot_of_cell(picture->model, cell)),
                            picture->medium);
}

/* A split one is written as solvers type it: `17\23` has 17 down and 23 across. */
static Tile hole_tile(const Screen *screen, int cell) {
    const Picture *picture = screen->picture;
    const bool ascii = screen->style->ascii;
    const char *hatch = !ascii ? "░" : has_figure(picture, FIGURE_FILLED) ? "/" : "#";
    const char *down = picture->clues.down[cell], *across = picture->clues.across[cell];
    Tile tile = {.text = clue_in(screen, cell), .left = hatch, .right = hatch};
    if (is_split(picture, cell)) {
        const char *none = format_string(screen->scope, "%s%s", hatch, hatch);
        tile.text = format_string(screen->scope, "%2s\\%-2s%s", down ? down : none,
                                  across ? across : none, tile.text);
    } else if (*tile.text) {
        tile.padding = 2;
    }
    const bool is_marked = screen->view.cells[cell].is_marked;
    tile.frame = is_marked && !is_split(picture, cell) ? "[]" : NULL;
    tile.ink = is_marked ? INK_MARK : INK_NONE;
    return tile;
}

static Ink ink_of_cell(const CellView *view, bool shows_only_clue) {
    if (view->is_marked)
        return INK_MARK;
    if (view->is_given || shows_only_clue)
        return INK_GIVEN;
    return !view->text ? INK_PLAIN : view->figure == FIGURE_BLANK ? INK_FAINT : INK_FOUND;
}

static void add_lines(const Screen *screen, Spot spot, bool is_empty, Tile *tile) {
    const Tile junction = junction_tile(screen, spot, (Stroke[DIRECTIONS]){STROKE_NONE});
    if (junction.ink == INK_NONE)
        return;
    tile->left = junction.left;
    tile->right = junction.right;
    tile->text = is_empty ? junction.text : tile->text;
    tile->ink = tile->ink == INK_MARK ? INK_MARK : junction.ink;
}

Tile cell_tile(const Screen *screen, int cell) {
    const CellView *view = &screen->view.cells[cell];
    if (view->is_hole)
        return hole_tile(screen, cell);
    const Spot spot = spot_of_cell(screen->picture->model, cell);
    const bool is_blank = !view->text || view->figure == FIGURE_BLANK;
    const char *clue = clue_in(screen, cell);
    const char *glyph =
        view->text ? symbol_glyph(screen->picture, view->figure, view->text) : screen->undecided;
    const char *filler = view->figure == FIGURE_FILLED ? glyph : " ";
    Tile tile = {.text = !*clue ? glyph
                         : is_blank || view->figure == FIGURE_FILLED
                             ? clue
                             : format_string(screen->scope, "%s%s", glyph, clue),
                 .left = filler,
                 .right = filler,
                 .padding = 2,
                 .ink = ink_of_cell(view, *clue && is_blank),
                 .tint = tint_at(screen, spot)};
    add_lines(screen, spot, is_blank && !*clue, &tile);
    if (view->is_marked)
        tile.frame = "[]";
    else if (view->is_given && screen->view.has_found && !screen->style->color)
        tile.frame = "()";
    return tile;
}
