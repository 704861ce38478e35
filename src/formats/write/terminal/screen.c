#include "formats/write/terminal/screen.h"

/* In ASCII any other figure would only trade its symbol's own letter for another. */
const char *symbol_glyph(const Picture *picture, Figure figure, const char *text) {
    const bool is_drawn = picture->medium == MEDIUM_ASCII
                              ? figure == FIGURE_BLANK || figure == FIGURE_FILLED
                              : figure != FIGURE_NONE;
    return is_drawn ? figure_glyph(figure, picture->medium) : text;
}

/* Where a dot is a symbol, an undecided cell is empty; but an open grid needs something to show
 * where its cells are. */
static const char *undecided_glyph(const Picture *picture) {
    if (picture->has_lines_around && !picture->has_symbols)
        return " ";
    if (!has_figure(picture, FIGURE_BLANK))
        return figure_glyph(FIGURE_BLANK, picture->medium);
    if (picture->model->puzzle->regions)
        return " ";
    return picture->medium == MEDIUM_ASCII ? "_" : "▫";
}

static const char **find_joints(Scope *scope, const Picture *picture) {
    static const char *const glyphs[2][4] = {{"═", "║", "╲", "╱"}, {"~", "!", "\\", "/"}};
    const Model *model = picture->model;
    const char **joints = NEW_ARRAY(scope, const char *, count_spots(model));
    FOR_EACH (const Clue *, clue, picture->clues.paths)
        for (int i = 1; i < (*clue)->cells.count; i++) {
            const int from = (*clue)->cells.items[i - 1];
            const Spot start = spot_of_cell(model, from);
            Spot spot;
            if (!spot_between(model, from, (*clue)->cells.items[i], &spot))
                continue;
            const int way = is_gap(spot) ? spot.x % 2 : 2 + (spot.y - start.y != spot.x - start.x);
            joints[spot_index(model, spot)] = glyphs[picture->medium == MEDIUM_ASCII][way];
        }
    return joints;
}

Screen screen_of(Scope *scope, const Picture *picture, const Style *style, const int *grid) {
    Screen screen = {.scope = scope,
                     .picture = picture,
                     .style = style,
                     .view = view_of(scope, picture, grid),
                     .undecided = undecided_glyph(picture),
                     .joints = find_joints(scope, picture)};
    for (int cell = 0; cell < picture->model->cell_count; cell++)
        screen.is_ruled |= is_split(picture, cell) && !picture->has_zones;
    return screen;
}

const Tint *tint_at(const Screen *screen, Spot spot) {
    static const Tint on_diagonal = {.xterm = 189};
    const Picture *picture = screen->picture;
    const int cell = cell_of_spot(picture->model, spot);
    if (zone_of(picture, cell) == HOLE)
        return NULL;
    const bool is_on_diagonal =
        (picture->has_diagonals[0] && spot.y == spot.x) ||
        (picture->has_diagonals[1] && spot.y + spot.x == 2 * picture->model->width);
    return is_on_diagonal && !is_corner(spot) ? &on_diagonal : screen->view.cells[cell].tint;
}
