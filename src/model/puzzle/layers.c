/* The table of layers. A new kind of site is a row here: the solver, the sweep, the checker and the
 * files go by what the row says. */
#include "model/puzzle/layers.h"

#include <stdlib.h>

static const char *const nouns[] = {
    [LAYER_SYMBOLS] = "givens", [LAYER_LINES] = "lines", [LAYER_BORDERS] = "borders"};

/* Without `symbols`, each cell holds this one, which is never shown. */
static const Symbols blank = {.count = 1};

static const char *const line_names[MAX_PARALLEL_LINES + 1] = {
    "no line", "a line",  "a double line", "3 lines", "4 lines",
    "5 lines", "6 lines", "7 lines",       "8 lines", "9 lines"};

static const char *const border_names[] = {"no border", "a border"};
static const Symbols upright = {2, 0, border_names, .characters = (const char *const[]){"x", "|"}};
static const Symbols level = {2, 0, border_names, .characters = (const char *const[]){"x", "-"}};

static const Layer borders[] = {
    {LAYER_BORDERS, "vertical", .step = {0, 1}, &upright},
    {LAYER_BORDERS, "horizontal", .step = {1, 0}, &level},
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
    Pair *sites = layer.kind == LAYER_LINES ? &geometry->lines : &geometry->borders;
    if (layer.kind != LAYER_SYMBOLS)
        *sites = (Pair){sites->second ? sites->first : layer.first, layer_end(&layer)};
    PUSH(scope, geometry->layers, layer);
}

static void add_lines(Scope *scope, Geometry *geometry, Offset step) {
    static const struct {
        const char *name, *single, *twofold;
    } slopes[] = {{"horizontal", "-", "="},
                  {"rising", "/", "2"},
                  {"vertical", "|", "‖"},
                  {"falling", "\\", "2"}};
    const int slope = step.rows == 0 ? 0 : 2 + (step.columns > 0) - (step.columns < 0);
    const char *marks[] = {
        "x", slopes[slope].single, slopes[slope].twofold, "3", "4", "5", "6", "7", "8", "9"};
    Symbols *symbols = NEW(scope, Symbols);
    *symbols = (Symbols){geometry->most_lines + 1, 0, line_names,
                         .characters = COPY_ARRAY(scope, marks, COUNT_OF(marks))};
    const char *name = step.rows <= 1 && abs(step.columns) <= 1
                           ? slopes[slope].name
                           : format_string(scope, "step(%d,%d)", step.rows, step.columns);
    add_layer(scope, geometry,
              (Layer){LAYER_LINES, name, geometry->edges > EDGES_BETWEEN_CELLS, step,
                      .symbols = symbols});
}

static bool comes_before(Offset step, Offset other) {
    return step.rows != other.rows ? step.rows < other.rows : step.columns < other.columns;
}

/* Of the steps and their opposites, the first after `last`; or `last` itself. */
static Offset next_step(const LayerPlan *plan, Offset last) {
    Offset next = last;
    FOR_EACH (const Offset, step, plan->steps)
        for (int sign = -1; sign <= 1; sign += 2) {
            const Offset way = {sign * step->rows, sign * step->columns};
            if (comes_before(last, way) && (!comes_before(last, next) || comes_before(way, next)))
                next = way;
        }
    return next;
}

bool add_layers(Scope *scope, Geometry *geometry, const LayerPlan *plan) {
    geometry->has_symbols = plan->symbols != NULL;
    geometry->has_pieces = plan->has_pieces;
    geometry->most_lines = max_int(1, plan->most_lines);
    add_layer(scope, geometry,
              (Layer){LAYER_SYMBOLS, "", .symbols = plan->symbols ? plan->symbols : &blank});
    for (int i = 0; i < plan->further.count && i < MAX_LAYERS; i++)
        add_layer(scope, geometry, plan->further.items[i]);
    if (geometry->edges && plan->steps.count == 0) {
        const bool is_across = geometry->edges == EDGES_ACROSS_CELLS;
        add_lines(scope, geometry, (Offset){is_across, 1});
        add_lines(scope, geometry, (Offset){1, -is_across});
    }
    for (Offset last = {0, 0}, step = next_step(plan, last);
         comes_before(last, step) && geometry->layers.count <= MAX_LAYERS;
         last = step, step = next_step(plan, last))
        add_lines(scope, geometry, step);
    for (int i = 0; i < COUNT_OF(borders) && plan->has_pieces; i++)
        add_layer(scope, geometry, borders[i]);
    return geometry->layers.count <= MAX_LAYERS;
}

Geometry geometry_resized(Scope *scope, const Geometry *geometry, int height, int width) {
    Geometry resized = *geometry;
    resized.height = height;
    resized.width = width;
    resized.layers = (Geometry){0}.layers;
    resized.lines = resized.borders = (Pair){0, 0};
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
