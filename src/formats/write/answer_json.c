#include "formats/write/answer_json.h"

#include "formats/clues/json.h"
#include "formats/clues/sections.h"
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
    if (answer->marked)
        add_marked(object, model, answer->marked);
}
