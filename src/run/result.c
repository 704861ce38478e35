#include "run/result.h"

struct gridlaw_result {
    const char *verdict, *number;
    int height, width;
    int *cells;
};

const gridlaw_result *result_new(Scope *scope, const Answer *answer, const char *number) {
    gridlaw_result *result = NEW(scope, gridlaw_result);
    result->number = number ? span_string(scope, span_of(number)) : NULL;
    result->verdict = answer ? verdict_word(answer->verdict) : NULL;
    if (!answer || !answer->grid)
        return result;
    const Model *model = answer->model;
    result->height = model->height;
    result->width = model->width;
    result->cells = NEW_ARRAY(scope, int, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        result->cells[cell] =
            answer->grid[cell] < 0 ? -1 : model->symbols.first_number + answer->grid[cell];
    return result;
}

const char *gridlaw_result_verdict(const gridlaw_result *result) {
    return result->verdict;
}

const char *gridlaw_result_number(const gridlaw_result *result) {
    return result->number;
}

int gridlaw_result_height(const gridlaw_result *result) {
    return result->height;
}

int gridlaw_result_width(const gridlaw_result *result) {
    return result->width;
}

int gridlaw_result_cell(const gridlaw_result *result, int row, int column) {
    if (row < 0 || row >= result->height || column < 0 || column >= result->width)
        return -1;
    return result->cells[row * result->width + column];
}
