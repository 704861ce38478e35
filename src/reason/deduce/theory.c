#include "reason/deduce/theory.h"

const Model *model_of_constraints(Scope *scope, const Model *model, Constraints constraints) {
    Model *part = COPY_ARRAY(scope, model, 1);
    part->constraints.items = constraints.items;
    part->constraints.count = part->constraints.capacity = constraints.count;
    part->objective = (Objective){0};
    part->distinct_rows = part->distinct_columns = NULL;
    FOR_EACH (const Constraint, constraint, constraints) {
        if (constraint->rule == model->distinct_rows)
            part->distinct_rows = constraint->rule;
        if (constraint->rule == model->distinct_columns)
            part->distinct_columns = constraint->rule;
    }
    return part;
}

Lines premise_lines(const Theory *theory, PremiseKind kind) {
    return kind == PREMISE_ROWS ? model_rows(theory->model) : model_columns(theory->model);
}

const char *premise_name(Scope *scope, const Theory *theory, int premise) {
    const Premise *about = premise_at(theory, premise);
    if (about->kind == PREMISE_GROUP && about->named->kind == GROUP_REGION)
        return format_string(scope, "region %s",
                             theory->model->puzzle->labels[about->named->index]);
    if (about->kind == PREMISE_GROUP)
        return group_name(scope, theory->model, about->named);
    if (about->kind == PREMISE_GIVEN)
        return format_string(scope, "given %s",
                             site_name(scope, &theory->model->geometry, about->first));
    return format_string(scope, "%ss %d and %d", premise_lines(theory, about->kind).noun,
                         about->first + 1, about->second + 1);
}

Ints premise_sites(Scope *scope, const Theory *theory, int premise) {
    const Premise *about = premise_at(theory, premise);
    Ints sites = {0};
    if (about->kind == PREMISE_GIVEN)
        PUSH(scope, sites, about->first);
    for (int site = 0; about->constraints.count > 0 && site < theory->model->site_count; site++)
        if (has_variables(theory, site))
            PUSH(scope, sites, site);
    FOR_EACH (const int, site, about->sites)
        PUSH(scope, sites, *site);
    for (int i = 0; about->sites.count == 0 && i < about->limit_count; i++) {
        const Limit *limit = &theory->limits.items[about->first_limit + i];
        if (limit->guard != ALWAYS_TRUE)
            PUSH(scope, sites, literal_site(theory, limit->guard));
        for (int j = 0; j < limit->size; j++)
            PUSH(scope, sites, literal_site(theory, limit->literals[j]));
    }
    sort_distinct(&sites);
    return sites;
}

bool is_major(const Premise *premise) {
    const Group *group = premise->group;
    if (!group || group->clue || premise->sites.count > 0 || premise->constraints.count > 0)
        return false;
    return group->kind != GROUP_AROUND && group->kind != GROUP_RUN && group->kind != GROUP_WINDOW &&
           group->kind != GROUP_CELL;
}
