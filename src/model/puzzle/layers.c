/* The table of layers. A new kind of site is a row here: the solver, the sweep, the checker and the
 * files go by what the row says. */
#include "model/puzzle/layers.h"

#include <stdlib.h>

static const char *const nouns[] = {[LAYER_SYMBOLS] = "givens", [LAYER_LINES] = "lines"};

/* Without `symbols`, each cell holds this one, which is never shown. */
static const Symbols blank = {.count = 1};

static const char *const line_names[] = {"no line", "a line"};
static const Symbols across = {2, 0, line_names, (const char *const[]){"x", "-"}, NULL};
static const Symbols down = {2, 0, line_names, (const char *const[]){"x", "|"}, NULL};

static const Layer lines[] = {
    {LAYER_LINES, "horizontal", .step = {0, 1}, &across},
    {LAYER_LINES, "vertical", .step = {1, 0}, &down},
};

const char *layer_noun(LayerKind kind) {
    return nouns[kind];
}

/* The sides of cells never wrap. */
Offset layer_size(const Geometry *geometry, const Layer *layer, int height, int width) {
    const bool wraps_down = geometry->wraps_columns && !layer->on_corners;
    const bool wraps_across = geometry->wraps_rows && !layer->on_corners;
    return (Offset){
        max_int(0, height + layer->on_corners - (wraps_down ? 0 : layer->step.rows)),
        max_int(0, width + layer->on_corners - (wraps_across ? 0 : abs(layer->step.columns)))};
}

static void add_layer(Scope *scope, Geometry *geometry, Layer layer) {
    const Offset size = layer_size(geometry, &layer, geometry->height, geometry->width);
    layer.rows = size.rows;
    layer.columns = size.columns;
    if (geometry->layers.count > 0) {
        layer.first = count_sites(geometry);
        layer.first_place = count_places(geometry);
    }
    if (layer.kind == LAYER_LINES)
        geometry->lines =
            (Pair){geometry->lines.second ? geometry->lines.first : layer.first, layer_end(&layer)};
    PUSH(scope, geometry->layers, layer);
}

void add_layers(Scope *scope, Geometry *geometry, const Symbols *symbols) {
    geometry->has_symbols = symbols != NULL;
    add_layer(scope, geometry, (Layer){LAYER_SYMBOLS, "", .symbols = symbols ? symbols : &blank});
    for (int i = 0; i < COUNT_OF(lines) && geometry->edges; i++) {
        Layer layer = lines[i];
        layer.on_corners = geometry->edges == EDGES_AROUND_CELLS;
        add_layer(scope, geometry, layer);
    }
}

Geometry geometry_resized(Scope *scope, const Geometry *geometry, int height, int width) {
    Geometry resized = {height,
                        width,
                        geometry->wraps_rows,
                        geometry->wraps_columns,
                        geometry->edges,
                        .has_symbols = geometry->has_symbols};
    FOR_EACH (const Layer, layer, geometry->layers)
        add_layer(scope, &resized, *layer);
    return resized;
}

const Layer *find_layer(const Geometry *geometry, LayerKind kind, Span name) {
    FOR_EDGE_LAYERS (layer, geometry)
        if (layer->kind == kind && span_is(name, layer->name))
            return layer;
    return NULL;
}
