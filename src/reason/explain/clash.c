#include "reason/explain/clash.h"

#include "formula/formula.h"
#include "model/checker.h"
#include "reason/deduce/theory.h"

#include <string.h>

const Model *focus_on_clash(Scope *scope, const Model *model) {
    const Violations found = check_grid(scope, model, model_givens(scope, model), 1);
    if (found.count == 0)
        return model;
    Constraints broken = {0};
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->rule == found.items->rule &&
            strcmp(group_name(scope, model, constraint->group), found.items->group) == 0)
            PUSH(scope, broken, *constraint);
    const Model *part = model_of_constraints(scope, model, broken);
    Requirements beyond_counts;
    formula_amounts(scope, part, &beyond_counts);
    if (broken.count == 0 || beyond_counts.count > 0)
        return model;
    int *givens = new_filled_ints(scope, model->site_count, HOLE);
    FOR_EACH (const Constraint, constraint, broken) {
        const Ints sites = term_sites(scope, constraint->test);
        FOR_EACH (const int, site, sites)
            givens[*site] = site_given(model, *site);
    }
    return model_with_givens(scope, part, givens);
}
