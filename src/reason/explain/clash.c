#include "reason/explain/clash.h"

#include "formula/operators/operators.h"
#include "model/checker.h"
#include "reason/deduce/theory.h"

#include <string.h>

static void keep_cells(const Model *model, const Group *group, int *givens) {
    for (int i = 0; i < group->size; i++)
        givens[group->cells[i]] = site_given(model, group->cells[i]);
    if (group->kind == GROUP_AROUND)
        givens[group->index] = site_given(model, group->index);
}

const Model *focus_on_clash(Scope *scope, const Model *model) {
    const Violations found = check_grid(scope, model, model_givens(scope, model), 1);
    if (found.count == 0)
        return model;
    Constraints broken = {0};
    int *givens = new_filled_ints(scope, model->site_count, HOLE);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        if (constraint->rule != found.items->rule ||
            strcmp(group_name(scope, model, constraint->group), found.items->group) != 0)
            continue;
        if (!is_amount(constraint->test))
            return model;
        PUSH(scope, broken, *constraint);
        keep_cells(model, constraint->group, givens);
    }
    if (broken.count == 0)
        return model;
    return model_of_constraints(scope, model_with_givens(scope, model, givens), broken);
}
