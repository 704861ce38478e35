#include "reason/deduce/theory.h"

const Model *model_of_constraints(Scope *scope, const Model *model, Constraints constraints) {
    Model *part = COPY_ARRAY(scope, model, 1);
    part->constraints = constraints;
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

bool is_major(const Premise *premise) {
    const Group *group = premise->group;
    if (!group || group->clue || premise->has_clauses || premise->constraints.count > 0)
        return false;
    return group->kind != GROUP_AROUND && group->kind != GROUP_RUN && group->kind != GROUP_WINDOW &&
           group->kind != GROUP_CELL;
}
