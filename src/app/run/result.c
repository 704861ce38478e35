/* A result as the caller's handler gets it. */
#include "app/run/context.h"

#include "model/puzzle/pieces.h"

_Static_assert((int)GRIDLAW_UP == DIRECTION_UP && (int)GRIDLAW_DOWN == DIRECTION_DOWN &&
                   (int)GRIDLAW_LEFT == DIRECTION_LEFT && (int)GRIDLAW_RIGHT == DIRECTION_RIGHT,
               "a side is a direction");

struct gridlaw_result {
    const char *verdict, *number, *rules;
    Geometry geometry;       /* of no size, without a grid */
    int *sites;              /* as the caller gets them */
    const int *pieces;       /* or null */
    const char **candidates; /* by place of a cell; or null */
    int first_symbol, symbol_count;
    Settings parameters;
    bool has_objective;
    long long objective;
};

static void add_parameters(Scope *scope, gridlaw_result *result, const Settings *settings) {
    FOR_EACH (const Setting, setting, *settings)
        result->parameters = settings_with(
            scope, &result->parameters, span_string(scope, span_of(setting->name)), setting->value);
}

/* The result outlives the model, so its layers keep no symbols. */
static void add_grid(Scope *scope, gridlaw_result *result, const Model *model, const int *grid) {
    Geometry *geometry = &result->geometry;
    *geometry = model->geometry;
    geometry->layers.items = COPY_ARRAY(scope, geometry->layers.items, geometry->layers.count);
    result->sites = NEW_ARRAY(scope, int, model->site_count);
    FOR_EACH (Layer, layer, geometry->layers) {
        for (int site = layer->first; site < layer_end(layer); site++)
            result->sites[site] = grid[site] == HOLE && layer->kind == LAYER_LINES ? 0
                                  : grid[site] < 0 || site < first_site(geometry)
                                      ? -1
                                      : layer->symbols->first_number + grid[site];
        layer->name = span_string(scope, span_of(layer->name));
        layer->symbols = NULL;
    }
    const int *pieces = geometry->has_pieces ? number_pieces(scope, geometry, grid) : NULL;
    result->pieces = pieces && is_division(geometry, grid, pieces) ? pieces : NULL;
    result->has_objective = objective_value(scope, model, grid, &result->objective);
}

static void add_candidates(Scope *scope, gridlaw_result *result, const Answer *answer) {
    const Model *model = answer->model;
    const char *const *counts = answer->prospects->counts;
    result->first_symbol = model->symbols.first_number;
    result->symbol_count = model->symbols.count;
    result->candidates = NEW_ARRAY(scope, const char *, model->cell_count * model->symbols.count);
    for (int place = 0; place < model->cell_count * model->symbols.count; place++)
        if (answer->prospects->possible[place])
            result->candidates[place] = counts ? span_string(scope, span_of(counts[place])) : "";
}

const gridlaw_result *result_new(Scope *scope, const Request *request, const Answer *answer,
                                 const char *number) {
    gridlaw_result *result = NEW(scope, gridlaw_result);
    result->number = number ? span_string(scope, span_of(number)) : NULL;
    result->verdict = answer ? verdict_word(answer->verdict) : NULL;
    const char *rules = built_in_name(request->rules);
    result->rules = rules ? span_string(scope, span_of(rules)) : NULL;
    add_parameters(scope, result, &request->settings);
    if (answer && answer->model)
        add_parameters(scope, result, &answer->model->parameters);
    if (answer && answer->model && answer->grid)
        add_grid(scope, result, answer->model, answer->grid);
    if (answer && answer->model && answer->prospects && answer->model->geometry.has_symbols)
        add_candidates(scope, result, answer);
    return result;
}

const char *gridlaw_result_verdict(const gridlaw_result *result) {
    return result->verdict;
}

const char *gridlaw_result_number(const gridlaw_result *result) {
    return result->number;
}

const char *gridlaw_result_rules(const gridlaw_result *result) {
    return result->rules;
}

int gridlaw_result_height(const gridlaw_result *result) {
    return result->geometry.height;
}

int gridlaw_result_width(const gridlaw_result *result) {
    return result->geometry.width;
}

static bool has_cell(const Geometry *geometry, int row, int column) {
    return row >= 0 && row < geometry->height && column >= 0 && column < geometry->width;
}

int gridlaw_result_cell(const gridlaw_result *result, int row, int column) {
    const Geometry *geometry = &result->geometry;
    return has_cell(geometry, row, column) ? result->sites[row * geometry->width + column] : -1;
}

const char *gridlaw_result_candidate(const gridlaw_result *result, int row, int column,
                                     int symbol) {
    if (!has_cell(&result->geometry, row, column) || symbol < result->first_symbol ||
        symbol - result->first_symbol >= result->symbol_count)
        return NULL;
    const int cell = row * result->geometry.width + column;
    return result->candidates[cell * result->symbol_count + symbol - result->first_symbol];
}

int gridlaw_result_layer(const gridlaw_result *result, const char *name, int row, int column) {
    const Geometry *geometry = &result->geometry;
    const Layer *layer =
        has_cell(geometry, row, column) ? find_layer(geometry, LAYER_SYMBOLS, span_of(name)) : NULL;
    return layer ? result->sites[layer->first + row * geometry->width + column] : -1;
}

int gridlaw_result_piece(const gridlaw_result *result, int row, int column) {
    const Geometry *geometry = &result->geometry;
    const int piece = result->pieces && has_cell(geometry, row, column)
                          ? result->pieces[row * geometry->width + column]
                          : 0;
    return piece > 0 ? piece : -1;
}

static int lines_on(const gridlaw_result *result, int edge) {
    return edge == NO_SITE ? 0 : result->sites[edge];
}

int gridlaw_result_line(const gridlaw_result *result, int row, int column, gridlaw_side side) {
    const Geometry *geometry = &result->geometry;
    if (!has_cell(geometry, row, column) || !geometry->edges ||
        geometry->edges == EDGES_ACROSS_CELLS || (unsigned)side >= DIRECTIONS)
        return -1;
    return min_int(1, lines_on(result, edge_of_cell(geometry, row * geometry->width + column,
                                                    (Direction)side)));
}

int gridlaw_result_lines_by(const gridlaw_result *result, int row, int column, int rows,
                            int columns) {
    const Geometry *geometry = &result->geometry;
    if (!has_cell(geometry, row, column) || geometry->edges != EDGES_BETWEEN_CELLS)
        return -1;
    if (rows < -MAX_SIDE || rows > MAX_SIDE || columns < -MAX_SIDE || columns > MAX_SIDE)
        return 0;
    return lines_on(
        result, site_from(geometry, LAYER_LINES, (Offset){row, column}, (Offset){rows, columns}));
}

int gridlaw_result_diagonal(const gridlaw_result *result, int row, int column,
                            gridlaw_slope slope) {
    const Geometry *geometry = &result->geometry;
    if (!has_cell(geometry, row, column) || geometry->edges != EDGES_ACROSS_CELLS ||
        (unsigned)slope > GRIDLAW_RISING)
        return -1;
    return lines_on(result, diagonal_of_cell(geometry, row * geometry->width + column,
                                             slope == GRIDLAW_RISING));
}

int gridlaw_result_parameter(const gridlaw_result *result, const char *name, long long *value) {
    const Setting *setting = settings_find(&result->parameters, name);
    if (setting)
        *value = setting->value;
    return setting != NULL;
}

int gridlaw_result_objective(const gridlaw_result *result, long long *value) {
    if (result->has_objective)
        *value = result->objective;
    return result->has_objective;
}
