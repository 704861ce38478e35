#include "formats/write/render.h"

#include "formats/clues/json.h"
#include "formats/clues/sections.h"
#include "formats/read/forms/section.h"
#include "formats/write/cells.h"

static void add_regions(Json object, const Puzzle *puzzle) {
    const Json rows = json_add_array(object, "regions");
    for (int row = 0; row < puzzle->height; row++) {
        const Json cells = json_add_array(rows, NULL);
        for (int column = 0; column < puzzle->width; column++) {
            const int region = puzzle->regions[row * puzzle->width + column];
            json_add_string(cells, NULL, region == HOLE ? NULL : puzzle->labels[region]);
        }
    }
}

/* Rows with a list for each site: of its symbols or, with `counts`, of those. */
static void add_lists(Json rows, const Layer *layer, const bool *possible,
                      const char *const *counts) {
    Json row = rows;
    for (int site = layer->first; site < layer_end(layer); site++) {
        if ((site - layer->first) % layer->columns == 0)
            row = json_add_array(rows, NULL);
        const Json list = json_add_array(row, NULL);
        for (int symbol = 0; symbol < layer->symbols->count; symbol++) {
            const int place = layer_place(layer, site, symbol);
            if (possible[place] && counts)
                json_add_string(list, NULL, counts[place]);
            else if (possible[place])
                json_add_integer(list, NULL, layer->symbols->first_number + symbol);
        }
    }
}

static void add_places(Json object, const char *key, const Model *model, const bool *possible,
                       const char *const *counts) {
    if (model->geometry.has_symbols)
        add_lists(json_add_array(object, key), model->geometry.layers.items, possible, counts);
    if (model->geometry.layers.count == 1)
        return;
    const Json sections = json_add_object(object, format_string(object.scope, "section_%s", key));
    FOR_EDGE_LAYERS (layer, &model->geometry)
        add_lists(json_add_array(sections, layer_heading(object.scope, layer)), layer, possible,
                  counts);
}

void json_add_puzzle(Json object, const Model *model) {
    json_add_model(object, model);
    if (model->symbols.names) {
        const Json names = json_add_array(object, "symbols");
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            json_add_string(names, NULL, model->symbols.names[symbol]);
    }
    if (model->puzzle->regions)
        add_regions(object, model->puzzle);
    if (has_givens(model))
        json_add_grid(object, "givens", model, model->puzzle->givens);
    if (model->puzzle->struck.count > 0)
        add_places(object, "pencil_marks", model,
                   pencilled_places(object.scope, model, model_givens(object.scope, model)), NULL);
    if (has_clues_or_lines(model))
        json_add_holes(object, model);
    json_add_clues(object, model);
}

static void add_marked(Json object, const Model *model, const bool *marked) {
    Ints sites = {0};
    for (int site = 0; site < model->site_count; site++)
        if (marked[site])
            PUSH(object.scope, sites, site);
    json_add_sites(object, "marked", "marked_", model, sites);
}

void json_add_answer(Json object, const Answer *answer) {
    const Model *model = answer->model;
    json_add_string(object, "verdict", verdict_word(answer->verdict));
    if (!model)
        return;
    json_add_puzzle(object, model);
    if (answer->guessed)
        json_add_string(object, "guessed", answer->guessed);
    if (answer->grid) {
        Text cells = text_new(object.scope);
        write_sites(&cells, model, answer->grid);
        json_add_string(object, "cells", cells.bytes);
        if (model->geometry.has_symbols)
            json_add_grid(object, "grid", model, answer->grid);
        json_add_layers(object, "", model, answer->grid);
    }
    long long value;
    if (objective_value(object.scope, model, answer->grid, &value))
        json_add_integer(object, "value", value);
    if (answer->other && model->geometry.has_symbols)
        json_add_grid(object, "other", model, answer->other);
    if (answer->other)
        json_add_layers(object, "other_", model, answer->other);
    const Prospects *prospects = answer->prospects;
    if (prospects)
        add_places(object, "candidates", model, prospects->possible, NULL);
    if (prospects && prospects->counts) {
        json_add_string(object, "count", prospects->total);
        add_places(object, "counts", model, prospects->possible, prospects->counts);
    }
    if (answer->marked)
        add_marked(object, model, answer->marked);
}
