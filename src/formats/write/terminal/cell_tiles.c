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
    tile.frame = picture->marked[cell] && !is_split(picture, cell) ? "[]" : NULL;
    tile.ink = picture->marked[cell] ? INK_MARK : INK_NONE;
    return tile;
}

static Ink ink_of_cell(const Screen *screen, int cell, bool shows_only_clue) {
    const Picture *picture = screen->picture;
    const int symbol = screen->grid[cell];
    if (picture->marked[cell])
        return INK_MARK;
    if (picture->givens[cell] >= 0 || shows_only_clue)
        return INK_GIVEN;
    if (symbol < 0)
        return INK_PLAIN;
    return figure_in_cell(picture, symbol) == FIGURE_BLANK ? INK_FAINT : INK_FOUND;
}

static void add_lines(const Screen *screen, int cell, bool is_empty, Tile *tile) {
    const Spot spot = spot_of_cell(screen->picture->model, cell);
    Stroke arms[DIRECTIONS];
    Ink ink = INK_NONE;
    for (int way = 0; way < DIRECTIONS; way++) {
        arms[way] = line_stroke(screen, spot_beside(spot, way));
        if (arms[way] != STROKE_NONE)
            ink = line_ink(screen, spot_beside(spot, way));
    }
    if (ink == INK_NONE)
        return;
    const Tile junction = junction_tile(screen, arms);
    tile->left = junction.left;
    tile->right = junction.right;
    tile->text = is_empty ? junction.text : tile->text;
    tile->ink = tile->ink == INK_MARK ? INK_MARK : ink;
}

Tile cell_tile(const Screen *screen, int cell) {
    const Picture *picture = screen->picture;
    const int symbol = screen->grid[cell];
    if (picture->givens[cell] == HOLE || symbol == HOLE)
        return hole_tile(screen, cell);
    const Figure figure = figure_in_cell(picture, symbol);
    const bool is_blank = symbol < 0 || figure == FIGURE_BLANK;
    const char *clue = clue_in(screen, cell);
    const char *glyph =
        symbol < 0 || picture->model->symbols.left_out ? screen->undecided : screen->glyphs[symbol];
    const char *filler = figure == FIGURE_FILLED ? glyph : " ";
    Tile tile = {.text = !*clue ? glyph
                         : is_blank || figure == FIGURE_FILLED
                             ? clue
                             : format_string(screen->scope, "%s%s", glyph, clue),
                 .left = filler,
                 .right = filler,
                 .padding = 2,
                 .ink = ink_of_cell(screen, cell, *clue && is_blank),
                 .tint = tint_at(screen, spot_of_cell(picture->model, cell))};
    if (picture->model->geometry.edges == EDGES_BETWEEN_CELLS)
        add_lines(screen, cell, is_blank && !*clue, &tile);
    if (picture->marked[cell])
        tile.frame = "[]";
    else if (picture->givens[cell] >= 0 && picture->has_found && !screen->style->color &&
             !picture->model->symbols.left_out)
        tile.frame = "()";
    return tile;
}
