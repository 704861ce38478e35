/* A result as the caller's handler gets it. */
#include "app/run/context.h"

_Static_assert((int)GRIDLAW_UP == DIRECTION_UP && (int)GRIDLAW_DOWN == DIRECTION_DOWN &&
                   (int)GRIDLAW_LEFT == DIRECTION_LEFT && (int)GRIDLAW_RIGHT == DIRECTION_RIGHT,
               "a side is a direction");

struct gridlaw_result {
    const char *verdict, *number;
    Geometry geometry; /* of no size, without a grid */
    int *sites;        /* as the caller gets them */
    Settings parameters;
    bool has_objective;
    long long objective;
};

static void add_parameters(Scope *scope, gridlaw_result *result, const Settings *settings) {
    FOR_EACH (const Setting, setting, *settings)
        result->parameters = settings_with(
            scope, &result->parameters, span_string(scope, span_of(setting->name)), setting->value);
}

static void add_grid(Scope *scope, gridlaw_result *result, const Model *model, const int *grid) {
    const Symbols *symbols = &model->symbols;
    result->geometry = model->geometry;
    result->geometry.layers.items =
        COPY_ARRAY(scope, model->geometry.layers.items, model->geometry.layers.count);
    result->sites = NEW_ARRAY(scope, int, model->site_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        result->sites[cell] = grid[cell] < 0 || !model->geometry.has_symbols
                                  ? -1
                                  : symbols->first_number + grid[cell];
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        result->sites[edge] = grid[edge] == HOLE ? 0 : grid[edge] == UNDECIDED ? -1 : grid[edge];
    result->has_objective = objective_value(scope, model, grid, &result->objective);
}

const gridlaw_result *result_new(Scope *scope, const Settings *settings, const Answer *answer,
                                 const char *number) {
    gridlaw_result *result = NEW(scope, gridlaw_result);
    result->number = number ? span_string(scope, span_of(number)) : NULL;
    result->verdict = answer ? verdict_word(answer->verdict) : NULL;
    add_parameters(scope, result, settings);
    if (answer && answer->model)
        add_parameters(scope, result, &answer->model->parameters);
    if (answer && answer->model && answer->grid)
        add_grid(scope, result, answer->model, answer->grid);
    return result;
}

const char *gridlaw_result_verdict(const gridlaw_result *result) {
    return result->verdict;
}

const char *gridlaw_result_number(const gridlaw_result *result) {
    return result->number;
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

int gridlaw_result_line(const gridlaw_result *result, int row, int column, gridlaw_side side) {
    const Geometry *geometry = &result->geometry;
    if (!has_cell(geometry, row, column) || !geometry->edges || (unsigned)side >= DIRECTIONS)
        return -1;
    const int edge = edge_of_cell(geometry, row * geometry->width + column, (Direction)side);
    return edge == NO_SITE ? 0 : result->sites[edge];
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
