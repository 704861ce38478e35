#include "model/model.h"

#include "model/puzzle/names.h"

const Rule pencil_rule = {.text = "pencil marks", .file = ""};

static bool is_hole_or_outside(const Model *model, int cell) {
    return cell == NO_SITE || model->puzzle->givens[cell] == HOLE;
}

int site_given(const Model *model, int site) {
    if (site < model->cell_count)
        return model->puzzle->givens[site];
    const Pair cells = edge_cells(&model->geometry, site);
    const int holes =
        is_hole_or_outside(model, cells.first) + is_hole_or_outside(model, cells.second);
    return holes > site_layer(&model->geometry, site)->on_corners
               ? HOLE
               : puzzle_given(model->puzzle, site);
}

int *model_givens(Scope *scope, const Model *model) {
    int *givens = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++)
        givens[site] = site_given(model, site);
    return givens;
}

const Model *model_with_givens(Scope *scope, const Model *model, const int *givens) {
    Puzzle *puzzle = COPY_ARRAY(scope, model->puzzle, 1);
    puzzle->givens = COPY_ARRAY(scope, givens, model->site_count);
    puzzle->edges =
        model->site_count > model->cell_count ? puzzle->givens + model->cell_count : NULL;
    Model *copy = COPY_ARRAY(scope, model, 1);
    copy->puzzle = puzzle;
    return copy;
}

bool *pencilled_places(Scope *scope, const Model *model, const int *grid) {
    bool *places = NEW_ARRAY(scope, bool, count_places(&model->geometry));
    FOR_LAYERS (layer, &model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++)
            for (int symbol = 0; symbol < layer->symbols->count; symbol++)
                places[layer_place(layer, site, symbol)] =
                    grid[site] == UNDECIDED || grid[site] == symbol;
    FOR_EACH (const Pair, struck, model->puzzle->struck)
        if (grid[struck->first] == UNDECIDED)
            places[site_place(&model->geometry, struck->first, struck->second)] = false;
    return places;
}

int group_centre(const Model *model, const Group *group) {
    if (group->kind == GROUP_AROUND || group->kind == GROUP_CELL)
        return group->index;
    const bool is_on_cell =
        group->clue && model->clue_kinds.items[group->clue->kind].placement == ON_CELL;
    return is_on_cell ? group->clue->place : NO_SITE;
}

bool group_has_cell(const Group *group, int cell) {
    for (int i = 0; i < group->size; i++)
        if (group->cells[i] == cell)
            return true;
    return false;
}

static const char *span_name(Scope *scope, const Model *model, const Group *group,
                             const char *noun) {
    if (group->size == 0)
        return format_string(scope, "a %s of holes", noun);
    return format_string(scope, "%s %s-%s", noun, cell_name(scope, model->width, group->cells[0]),
                         cell_name(scope, model->width, group->cells[group->size - 1]));
}

const char *group_name(Scope *scope, const Model *model, const Group *group) {
    if (group->clue)
        return clue_name(scope, model->puzzle, &model->clue_kinds.items[group->clue->kind],
                         group->clue);
    switch (group->kind) {
    case GROUP_ROW:
        return format_string(scope, "row %d", group->index + 1);
    case GROUP_COLUMN:
        return format_string(scope, "column %d", group->index + 1);
    case GROUP_REGION:
        return region_name(scope, model->puzzle, group->index);
    case GROUP_BOX:
        return format_string(scope, "box %d", group->index + 1);
    case GROUP_AROUND:
        return format_string(scope, "around %s", cell_name(scope, model->width, group->index));
    case GROUP_DIAGONAL:
        return span_name(scope, model, group, "diagonal");
    case GROUP_RUN:
        return span_name(scope, model, group, "run");
    case GROUP_WINDOW:
        return span_name(scope, model, group, "window");
    case GROUP_CELL:
        return cell_name(scope, model->width, group->index);
    case GROUP_DRAWN:
        return format_string(scope, "the %s of %s", group->move->where,
                             cell_name(scope, model->width, group->index));
    case GROUP_CLUE:
    case GROUP_GRID:
        break;
    }
    return "grid";
}

Lines model_rows(const Model *model) {
    return (Lines){"row", model->distinct_rows, model->height, model->width, model->width, 1};
}

Lines model_columns(const Model *model) {
    return (Lines){"column", model->distinct_columns, model->width, model->height, 1, model->width};
}
