#include "deduce/theory.h"

int pair_premise(const Theory *theory, PremiseKind kind, int first, int second) {
    const int start = kind == PREMISE_ROWS ? theory->first_row_pair : theory->first_column_pair;
    return start + second * (second - 1) / 2 + first;
}

Lines premise_lines(const Theory *theory, PremiseKind kind) {
    return kind == PREMISE_ROWS ? model_rows(theory->model) : model_columns(theory->model);
}

const char *premise_name(Scope *scope, const Theory *theory, int premise) {
    const Premise *named = &theory->premises.items[premise];
    if (named->kind == PREMISE_GROUP)
        return group_name(scope, theory->model, named->group);
    if (named->kind == PREMISE_GIVEN)
        return format_string(scope, "given %s",
                             cell_name(scope, theory->model->width, named->first));
    return format_string(scope, "%ss %d and %d", premise_lines(theory, named->kind).noun,
                         named->first + 1, named->second + 1);
}

Ints premise_cells(Scope *scope, const Theory *theory, int premise) {
    const Premise *about = &theory->premises.items[premise];
    Ints cells = {0};
    if (about->kind == PREMISE_GIVEN) {
        PUSH(scope, cells, about->first);
    } else if (about->kind == PREMISE_GROUP) {
        if (about->group->kind == GROUP_AROUND)
            PUSH(scope, cells, about->group->index);
        for (int i = 0; i < about->limit_count; i++) {
            const Limit *limit = &theory->limits.items[about->first_limit + i];
            for (int j = 0; j < limit->size; j++)
                PUSH(scope, cells, literal_cell(theory, limit->literals[j]));
        }
    } else {
        const Lines lines = premise_lines(theory, about->kind);
        for (int place = 0; place < lines.length; place++) {
            PUSH(scope, cells, line_cell(&lines, about->first, place));
            PUSH(scope, cells, line_cell(&lines, about->second, place));
        }
    }
    sort_distinct(&cells);
    return cells;
}

bool is_major(const Premise *premise) {
    const Group *group = premise->group;
    return group && group->kind != GROUP_AROUND && group->kind != GROUP_RUN &&
           group->kind != GROUP_WINDOW;
}

bool group_has_cell(const Group *group, int cell) {
    for (int i = 0; i < group->size; i++)
        if (group->cells[i] == cell)
            return true;
    return false;
}

void sort_distinct(Ints *numbers) {
    if (numbers->count == 0)
        return;
    sort_ints(numbers->items, numbers->count);
    int kept = 1;
    for (int i = 1; i < numbers->count; i++)
        if (numbers->items[i] != numbers->items[kept - 1])
            numbers->items[kept++] = numbers->items[i];
    numbers->count = kept;
}
