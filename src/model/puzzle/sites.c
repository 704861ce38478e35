/* Where sites lie, and what they are called. */
#include "model/puzzle/layers.h"

static bool is_still(Offset step) {
    return step.rows == 0 && step.columns == 0;
}

/* A step to the left cannot start in the first columns, unless the rows wrap. */
static int first_column(const Geometry *geometry, const Layer *layer) {
    return geometry->wraps_rows && !layer->on_corners ? 0 : max_int(0, -layer->step.columns);
}

static Offset start_in(const Geometry *geometry, const Layer *layer, int site) {
    const int index = site - layer->first;
    return (Offset){index / layer->columns, index % layer->columns + first_column(geometry, layer)};
}

Offset site_start(const Geometry *geometry, int site) {
    return start_in(geometry, site_layer(geometry, site), site);
}

static Offset stepped(Offset point, Offset step) {
    return (Offset){point.rows + step.rows, point.columns + step.columns};
}

static int point_at(const Geometry *geometry, const Layer *layer, Offset point) {
    return layer->on_corners ? point.rows * (geometry->width + 1) + point.columns
                             : cell_at(geometry, point.rows, point.columns);
}

Pair edge_points(const Geometry *geometry, int site) {
    const Layer *layer = site_layer(geometry, site);
    const Offset start = start_in(geometry, layer, site);
    return (Pair){point_at(geometry, layer, start),
                  point_at(geometry, layer, stepped(start, layer->step))};
}

int count_points(const Geometry *geometry) {
    const int rim = geometry->edges > EDGES_BETWEEN_CELLS;
    return (geometry->height + rim) * (geometry->width + rim);
}

void edge_places(const Geometry *geometry, int site, Offset places[2]) {
    const Layer *layer = site_layer(geometry, site);
    const Offset start = start_in(geometry, layer, site), step = layer->step;
    if (layer->on_corners) {
        places[1] = (Offset){start.rows, start.columns - (step.columns < 0)};
        places[0] = stepped(places[1], (Offset){-(step.rows == 0), -(step.columns == 0)});
    } else {
        const int end = point_at(geometry, layer, stepped(start, step));
        places[0] = start;
        places[1] = (Offset){end / geometry->width, end % geometry->width};
    }
}

Pair edge_cells(const Geometry *geometry, int site) {
    if (!site_layer(geometry, site)->on_corners)
        return edge_points(geometry, site);
    Offset places[2];
    edge_places(geometry, site, places);
    const Geometry flat = {.height = geometry->height, .width = geometry->width};
    return (Pair){cell_at(&flat, places[0].rows, places[0].columns),
                  cell_at(&flat, places[1].rows, places[1].columns)};
}

static int site_at(const Geometry *geometry, const Layer *layer, Offset start) {
    if (!layer->on_corners) {
        const int cell = cell_at(geometry, start.rows, start.columns);
        start = cell == NO_SITE ? (Offset){-1, 0}
                                : (Offset){cell / geometry->width, cell % geometry->width};
    }
    const int column = start.columns - first_column(geometry, layer);
    const bool is_inside =
        start.rows >= 0 && start.rows < layer->rows && column >= 0 && column < layer->columns;
    return is_inside ? layer->first + start.rows * layer->columns + column : NO_SITE;
}

int site_from(const Geometry *geometry, LayerKind kind, Offset point, Offset step) {
    if (step.rows < 0 || (step.rows == 0 && step.columns < 0)) {
        point = stepped(point, step);
        step = (Offset){-step.rows, -step.columns};
    }
    FOR_EDGE_LAYERS (layer, geometry)
        if (layer->kind == kind && layer->step.rows == step.rows &&
            layer->step.columns == step.columns)
            return site_at(geometry, layer, point);
    return NO_SITE;
}

int edge_of_cell(const Geometry *geometry, int cell, Direction direction) {
    Offset point = {cell / geometry->width, cell % geometry->width},
           step = direction_offset(direction);
    if (geometry->edges == EDGES_AROUND_CELLS) {
        point = stepped(point, (Offset){step.rows > 0, step.columns > 0});
        step = (Offset){step.rows == 0, step.columns == 0};
    }
    return site_from(geometry, LAYER_LINES, point, step);
}

int border_of_cell(const Geometry *geometry, int cell, Direction direction) {
    return site_from(geometry, LAYER_BORDERS, site_start(geometry, cell),
                     direction_offset(direction));
}

int diagonal_of_cell(const Geometry *geometry, int cell, bool rises) {
    if (geometry->edges != EDGES_ACROSS_CELLS)
        return NO_SITE;
    return geometry->lines.first + rises * geometry->height * geometry->width + cell;
}

int lines_at_point(const Geometry *geometry, int point, int sites[2 * MAX_LAYERS]) {
    const int width = geometry->width + (geometry->edges > EDGES_BETWEEN_CELLS);
    const Offset here = {point / width, point % width};
    int count = 0;
    FOR_EDGE_LAYERS (layer, geometry)
        for (int back = 1; back >= 0 && layer->kind == LAYER_LINES; back--) {
            const Offset step = {-back * layer->step.rows, -back * layer->step.columns};
            sites[count] = site_at(geometry, layer, stepped(here, step));
            count += sites[count] != NO_SITE;
        }
    return count;
}

static Offset turned_point(Isometry turn, Offset last, Offset point) {
    const Offset swapped = turn.swaps_sides ? (Offset){point.columns, point.rows} : point;
    return (Offset){turn.reverses_rows ? last.rows - swapped.rows : swapped.rows,
                    turn.reverses_columns ? last.columns - swapped.columns : swapped.columns};
}

int turned_site(const Geometry *geometry, Isometry turn, int site) {
    const Layer *layer = site_layer(geometry, site);
    const Offset last = {geometry->height - !layer->on_corners,
                         geometry->width - !layer->on_corners};
    const Offset start = turned_point(turn, last, start_in(geometry, layer, site));
    return is_still(layer->step) ? site_at(geometry, layer, start)
                                 : site_from(geometry, layer->kind, start,
                                             turned_point(turn, (Offset){0, 0}, layer->step));
}

const char *site_name(Scope *scope, const Geometry *geometry, int site) {
    static const char *const sides[2][2] = {{"top", "bottom"}, {"left", "right"}};
    const Layer *layer = site_layer(geometry, site);
    const Pair cells = edge_cells(geometry, site);
    const bool is_last = cells.second == NO_SITE;
    const char *cell = cell_name(scope, geometry->width, is_last ? cells.first : cells.second);
    if (layer->on_corners && geometry->edges == EDGES_ACROSS_CELLS)
        return format_string(scope, "the %s diagonal of %s", layer->name, cell);
    if (layer->on_corners)
        return format_string(scope, "the %s of %s", sides[layer->step.rows][is_last], cell);
    if (is_still(layer->step))
        return *layer->name ? format_string(scope, "the %s of %s", layer->name, cell) : cell;
    return format_string(scope, "%s%c%s", cell_name(scope, geometry->width, cells.first),
                         layer->kind == LAYER_BORDERS ? '|' : '-', cell);
}

const char *content_name(Scope *scope, const Geometry *geometry, int site, int symbol) {
    if (symbol < 0)
        return symbol == HOLE ? "a hole" : "a cell";
    return symbol_name(scope, site_layer(geometry, site)->symbols, symbol);
}

const char *point_name(Scope *scope, const Geometry *geometry, int point) {
    if (geometry->edges == EDGES_BETWEEN_CELLS)
        return cell_name(scope, geometry->width, point);
    const int row = point / (geometry->width + 1), column = point % (geometry->width + 1);
    const bool is_bottom = row == geometry->height, is_right = column == geometry->width;
    const int cell = cell_at(geometry, row - is_bottom, column - is_right);
    return format_string(scope, "the %s %s corner of %s", is_bottom ? "bottom" : "top",
                         is_right ? "right" : "left", cell_name(scope, geometry->width, cell));
}
