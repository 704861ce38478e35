#include "model/extension.h"

Model *model_with_tests(Scope *scope, const Model *model, const Rule *rule,
                        const Term *const *tests, int count) {
    Ints cells = {0};
    for (int cell = 0; cell < model->cell_count; cell++)
        if (site_given(model, cell) != HOLE)
            PUSH(scope, cells, cell);
    Group *grid = NEW(scope, Group);
    *grid = (Group){.kind = GROUP_GRID, .cells = cells.items, .size = cells.count};
    Model *extended = COPY_ARRAY(scope, model, 1);
    extended->constraints.items =
        COPY_ARRAY(scope, model->constraints.items, model->constraints.count);
    extended->constraints.capacity = model->constraints.count;
    for (int i = 0; i < count; i++)
        PUSH(scope, extended->constraints, (Constraint){rule, grid, tests[i]});
    return extended;
}
