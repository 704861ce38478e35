#include "model/model.h"

static const char *span_name(Scope *scope, const Model *model, const Group *group,
                             const char *noun) {
    if (group->size == 0)
        return format_string(scope, "a %s of holes", noun);
    return format_string(scope, "%s %s-%s", noun, cell_name(scope, model->width, group->cells[0]),
                         cell_name(scope, model->width, group->cells[group->size - 1]));
}

const char *group_name(Scope *scope, const Model *model, const Group *group) {
    switch (group->kind) {
    case GROUP_ROW:
        return format_string(scope, "row %d", group->index + 1);
    case GROUP_COLUMN:
        return format_string(scope, "column %d", group->index + 1);
    case GROUP_REGION:
        return format_string(scope, "region %s", model->puzzle->labels[group->index]);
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
