#include "formats/write/picture/picture.h"

#include <stdlib.h>

/* A further layer's `#` shades the cell, and its `-` shows nothing. */
static void view_further_layers(const Picture *picture, const int *grid, int cell, CellView *view) {
    view->is_further_given = true;
    for (int index = 1; index < picture->cell_layers && !view->is_hole; index++) {
        const int site = picture->model->geometry.layers.items[index].first + cell;
        const Face face =
            grid[site] < 0 ? (Face){"", FIGURE_NONE} : picture->faces[index][grid[site]];
        view->is_marked |= picture->marked[site];
        if (picture->notes[site])
            view->note = format_string(picture->scope, "%s%s%s", view->note ? view->note : "",
                                       picture->has_symbols ? " / " : "", picture->notes[site]);
        if (face.figure == FIGURE_FILLED && !view->is_shaded && index == 1) {
            view->is_shaded = true;
            continue;
        }
        if (index == 1 && face.figure == FIGURE_BLANK)
            continue;
        view->is_further_given &= grid[site] < 0 || picture->givens[site] >= 0;
        const char *text = *face.text || picture->cell_layers == 2 ? face.text : ".";
        if (*text)
            view->further =
                view->further ? format_string(picture->scope, "%s/%s", view->further, text) : text;
    }
}

static CellView view_cell(const Picture *picture, const int *grid, int cell) {
    const int symbol = grid[cell], zone = picture->zones[cell];
    const bool has_symbol = picture->has_symbols && symbol >= 0;
    const Face face = has_symbol ? picture->faces[0][symbol] : (Face){NULL, FIGURE_NONE};
    CellView view = {
        .text = face.text,
        .figure = face.figure,
        .tint = picture->clues.floors[cell]      ? picture->clues.floors[cell]
                : picture->tints && zone != HOLE ? &picture->tints[zone]
                                                 : NULL,
        .is_hole = picture->givens[cell] == HOLE || symbol == HOLE,
        .is_given = has_symbol && picture->givens[cell] >= 0,
        .is_marked = picture->marked[cell],
        .note = picture->notes[cell],
    };
    view_further_layers(picture, grid, cell, &view);
    return view;
}

static LineView view_edge(const Picture *picture, const int *grid, bool is_full, int edge) {
    LineView view = {LINE_UNSEEN};
    if (edge == NO_SITE || grid[edge] == HOLE)
        return view;
    const bool is_marked = picture->marked[edge];
    if (grid[edge] > 0)
        view.state = LINE_DRAWN;
    else if (grid[edge] == 0 && (is_marked || !is_full))
        view.state = LINE_CROSSED_OUT;
    else if (is_marked || picture->notes[edge])
        view.state = LINE_UNDECIDED;
    view.note = picture->notes[edge];
    view.count = max_int(1, grid[edge]);
    view.ink = is_marked ? INK_MARK : picture->givens[edge] >= 0 ? INK_GIVEN : INK_FOUND;
    return view;
}

/* A wrapped edge has two gaps. */
static LineView view_at_gap(const Picture *picture, const int *grid, bool is_full, Spot gap,
                            LayerKind kind) {
    const Model *model = picture->model;
    const Pair cells = cells_of_gap(model, gap);
    const bool is_upright = gap.y % 2, is_last = cells.second == NO_SITE;
    const Direction way = is_last ? (is_upright ? DIRECTION_RIGHT : DIRECTION_DOWN)
                                  : (is_upright ? DIRECTION_LEFT : DIRECTION_UP);
    const int edge = (kind == LAYER_LINES ? edge_of_cell : border_of_cell)(
        &model->geometry, is_last ? cells.first : cells.second, way);
    LineView view = view_edge(picture, grid, is_full, edge);
    view.middle = gap;
    for (int end = 0; end < 2; end++) {
        const Spot beyond = end_of_gap(gap, kind == LAYER_LINES && picture->has_lines_through, end);
        view.ends[end] = is_on_lattice(model, beyond) ? beyond : gap;
    }
    return view;
}

static Spot stepped(Spot spot, Offset step, int times) {
    return (Spot){spot.y + times * step.rows, spot.x + times * step.columns};
}

/* One that crosses a seam is two halves. */
static void view_slants(const Picture *picture, const int *grid, const Layer *layer, View *view) {
    const Geometry *geometry = &picture->model->geometry;
    for (int edge = layer->first; edge < layer_end(layer); edge++) {
        LineView line = view_edge(picture, grid, view->is_full, edge);
        if (line.state == LINE_UNSEEN)
            continue;
        const Offset start = site_start(geometry, edge);
        line.ends[0] =
            (Spot){2 * start.rows + !layer->on_corners, 2 * start.columns + !layer->on_corners};
        line.middle = stepped(line.ends[0], layer->step, 1);
        line.ends[1] = stepped(line.ends[0], layer->step, 2);
        if (!is_on_lattice(picture->model, line.ends[1])) {
            line.ends[1] = line.middle;
            PUSH(picture->scope, view->slants, line);
            line.ends[1] = spot_of_cell(picture->model, edge_cells(geometry, edge).second);
            line.ends[0] = line.middle = stepped(line.ends[1], layer->step, -1);
        }
        PUSH(picture->scope, view->slants, line);
    }
}

/* Without zones the rim is the only wall, unless a player may draw along it. */
static SpotView view_wall(const Picture *picture, Spot gap) {
    const Model *model = picture->model;
    const Pair cells = cells_of_gap(model, gap);
    const bool is_rim = cells.first == NO_SITE || cells.second == NO_SITE;
    const Walls own = model->puzzle->walls;
    const bool parts_zones = zone_of(picture, cells.first) != zone_of(picture, cells.second);
    return (SpotView){
        .is_wall = (own.right && !is_rim && (gap.y % 2 ? own.right : own.below)[cells.first]) ||
                   (picture->has_zones || model->geometry.has_pieces
                        ? parts_zones
                        : is_rim && !picture->has_lines_around),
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
        view.cells[cell] = view_cell(picture, grid, cell);
    for (int index = 0; index < count_spots(model); index++) {
        const Spot spot = spot_at(model, index);
        if (!is_gap(spot))
            continue;
        view.spots[index] = view_wall(picture, spot);
        view.spots[index].line = view_at_gap(picture, grid, view.is_full, spot, LAYER_LINES);
        view.spots[index].border = view_at_gap(picture, grid, view.is_full, spot, LAYER_BORDERS);
    }
    FOR_EDGE_LAYERS (layer, &model->geometry)
        if (layer->kind == LAYER_LINES && layer->step.rows + abs(layer->step.columns) > 1)
            view_slants(picture, grid, layer, &view);
    return view;
}
