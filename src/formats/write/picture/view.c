#include "formats/write/picture/picture.h"

static CellView view_cell(const Picture *picture, int cell, int symbol) {
    const bool has_symbol = picture->has_symbols && symbol >= 0;
    const int zone = picture->zones[cell];
    return (CellView){
        .text = has_symbol ? picture->texts[symbol] : NULL,
        .figure = has_symbol ? picture->figures[symbol] : FIGURE_NONE,
        .tint = picture->tints && zone != HOLE ? &picture->tints[zone] : NULL,
        .is_hole = picture->givens[cell] == HOLE || symbol == HOLE,
        .is_given = has_symbol && picture->givens[cell] >= 0,
        .is_marked = picture->marked[cell],
    };
}

/* A wrapped edge has two gaps. */
static void view_line(const Picture *picture, const int *grid, bool is_full, Spot gap,
                      SpotView *view) {
    const Model *model = picture->model;
    const Pair cells = cells_of_gap(model, gap);
    const bool is_upright = gap.y % 2;
    const int edge = cells.second != NO_SITE
                         ? edge_of_cell(&model->geometry, cells.second,
                                        is_upright ? DIRECTION_LEFT : DIRECTION_UP)
                         : edge_of_cell(&model->geometry, cells.first,
                                        is_upright ? DIRECTION_RIGHT : DIRECTION_DOWN);
    if (edge == NO_SITE || grid[edge] == HOLE)
        return;
    const bool is_marked = picture->marked[edge];
    if (grid[edge] == 1)
        view->line = LINE_DRAWN;
    else if (grid[edge] == 0 && (is_marked || !is_full))
        view->line = LINE_CROSSED_OUT;
    else if (is_marked)
        view->line = LINE_UNDECIDED;
    view->ink = is_marked ? INK_MARK : picture->givens[edge] >= 0 ? INK_GIVEN : INK_FOUND;
    for (int end = 0; end < 2; end++) {
        const Spot beyond = end_of_gap(gap, picture->has_lines_through, end);
        view->ends[end] = is_on_lattice(model, beyond) ? beyond : gap;
    }
}

/* Without zones the rim is the only wall, unless a player may draw along it. */
static SpotView view_wall(const Picture *picture, Spot gap) {
    const Model *model = picture->model;
    const Pair cells = cells_of_gap(model, gap);
    const bool is_rim = cells.first == NO_SITE || cells.second == NO_SITE;
    return (SpotView){
        .is_wall = picture->has_zones
                       ? zone_of(picture, cells.first) != zone_of(picture, cells.second)
                       : is_rim && !picture->has_lines_around,
        .is_seam =
            is_rim && (gap.y % 2 ? model->geometry.wraps_rows : model->geometry.wraps_columns),
    };
}

View view_of(const Picture *picture, const int *grid) {
    const Model *model = picture->model;
    View view = {.cells = NEW_ARRAY(picture->scope, CellView, model->cell_count),
                 .spots = NEW_ARRAY(picture->scope, SpotView, count_spots(model)),
                 .is_full = true};
    for (int site = picture->has_symbols ? 0 : model->cell_count; site < model->site_count;
         site++) {
        view.is_full &= grid[site] != UNDECIDED;
        view.has_found |= grid[site] >= 0 && picture->givens[site] == UNDECIDED;
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        view.cells[cell] = view_cell(picture, cell, grid[cell]);
    for (int index = 0; index < count_spots(model); index++) {
        const Spot spot = spot_at(model, index);
        if (!is_gap(spot))
            continue;
        view.spots[index] = view_wall(picture, spot);
        view_line(picture, grid, view.is_full, spot, &view.spots[index]);
    }
    return view;
}
