/* Every value is attached to its parent as soon as it is made, so the root owns all that exists.
 * Jansson frees a value that it cannot attach, and takes a null one as a failure. */
#include "formats/write/json.h"

#include "base/stats.h"
#include "base/unicode.h"
#include "formats/write/cells.h"

#include <jansson.h>

static void release(void *value) {
    json_decref(value);
}

Json json_open(Scope *scope) {
    json_t *value = json_object();
    if (!value)
        fail_out_of_memory(scope);
    scope_defer(scope, release, value);
    return (Json){scope, value};
}

static Json attach(Json parent, const char *key, json_t *value) {
    const int status = key ? json_object_set_new_nocheck(parent.value, key, value)
                           : json_array_append_new(parent.value, value);
    if (status != 0)
        fail_out_of_memory(parent.scope);
    return (Json){parent.scope, value};
}

Json json_add_object(Json parent, const char *key) {
    return attach(parent, key, json_object());
}

Json json_add_array(Json parent, const char *key) {
    return attach(parent, key, json_array());
}

void json_add_integer(Json parent, const char *key, long long value) {
    attach(parent, key, json_integer(value));
}

void json_add_real(Json parent, const char *key, double value) {
    attach(parent, key, json_real(value));
}

void json_add_boolean(Json parent, const char *key, bool value) {
    attach(parent, key, json_boolean(value));
}

void json_add_string(Json parent, const char *key, const char *string) {
    if (!string) {
        attach(parent, key, json_null());
        return;
    }
    char *copy = span_string(parent.scope, span_of(string));
    make_printable(copy, true);
    attach(parent, key, json_string(copy));
}

static void add_place(Json array, int row, int column) {
    const Json pair = json_add_array(array, NULL);
    json_add_integer(pair, NULL, row + 1);
    json_add_integer(pair, NULL, column + 1);
}

void json_add_cells(Json parent, const char *key, const Model *model, Ints cells) {
    const Json array = json_add_array(parent, key);
    FOR_EACH (const int, cell, cells)
        if (*cell < model->cell_count)
            add_place(array, *cell / model->width, *cell % model->width);
}

static void add_edge(Json array, const Model *model, int edge) {
    const Layer *layer = site_layer(&model->geometry, edge);
    Offset places[2];
    edge_places(&model->geometry, edge, places);
    const Json ends = json_add_array(array, NULL);
    add_place(ends, places[0].rows, places[0].columns);
    if (lies_in_one_cell(layer))
        json_add_string(ends, NULL, layer->name);
    else
        add_place(ends, places[1].rows, places[1].columns);
}

const char *json_noun(LayerKind kind) {
    return kind == LAYER_SYMBOLS ? "layers" : layer_noun(kind);
}

bool has_edges_of(const Geometry *geometry, LayerKind kind) {
    FOR_EDGE_LAYERS (layer, geometry)
        if (layer->kind == kind)
            return true;
    return false;
}

void json_add_edges(Json parent, const char *prefix, const Model *model, Ints sites) {
    for (LayerKind kind = LAYER_SYMBOLS; kind <= LAYER_BORDERS; kind++) {
        if (!has_edges_of(&model->geometry, kind))
            continue;
        const Json edges =
            json_add_array(parent, format_string(parent.scope, "%s%s", prefix, json_noun(kind)));
        FOR_EACH (const int, site, sites)
            if (*site >= model->cell_count && site_layer(&model->geometry, *site)->kind == kind)
                add_edge(edges, model, *site);
    }
}

void json_add_sites(Json parent, const char *key, const char *prefix, const Model *model,
                    Ints sites) {
    json_add_cells(parent, key, model, sites);
    json_add_edges(parent, prefix, model, sites);
}

void json_add_table(Json parent, const char *key, Offset size, const int *entries, int first) {
    const Json rows = json_add_array(parent, key);
    for (int row = 0; row < size.rows; row++) {
        const Json cells = json_add_array(rows, NULL);
        for (int column = 0; column < size.columns; column++) {
            const int entry = entries[row * size.columns + column];
            attach(cells, NULL, entry < 0 ? json_null() : json_integer(first + entry));
        }
    }
}

void json_add_grid(Json parent, const char *key, const Model *model, const int *grid) {
    json_add_table(parent, key, (Offset){model->height, model->width}, grid,
                   model->symbols.first_number);
}

void json_add_settings(Json parent, const char *key, const Settings *settings) {
    const Json object = json_add_object(parent, key);
    FOR_EACH (const Setting, setting, *settings)
        json_add_integer(object, setting->name, setting->value);
}

void json_add_model(Json object, const Model *model) {
    json_add_integer(object, "height", model->height);
    json_add_integer(object, "width", model->width);
    json_add_settings(object, "parameters", &model->parameters);
    if (model->puzzle->title)
        json_add_string(object, "title", model->puzzle->title);
}

static void add_stats(Json object) {
    StatsSnapshot snapshot;
    if (!stats_read(object.scope, &snapshot))
        return;
    const Json stats = json_add_object(object, "stats");
    const Json seconds = json_add_object(stats, "seconds");
    for (int i = 0; i < ACTIVITIES; i++)
        json_add_real(seconds, activity_names[i], (double)snapshot.microseconds[i] / 1e6);
    for (int i = 0; i < STATISTICS; i++)
        json_add_integer(stats, statistic_names[i], snapshot.figures[i]);
}

/* Into a buffer, since a failure raised in a callback would jump over jansson's own cleanup. */
void json_write_line(Text *out, Json object) {
    add_stats(object);
    for (size_t capacity = 1024;;) {
        char *buffer = NEW_ARRAY(object.scope, char, capacity);
        const size_t length =
            json_dumpb(object.value, buffer, capacity, JSON_COMPACT | JSON_REAL_PRECISION(12));
        if (length == 0)
            fail_out_of_memory(object.scope);
        if (length <= capacity) {
            text_add_span(out, (Span){buffer, (int)length});
            text_add_char(out, '\n');
            scope_release(object.scope, buffer, capacity);
            return;
        }
        capacity = length;
    }
}
