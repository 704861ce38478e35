#include "formula/premises.h"

#include "formula/areas/areas.h"

#include <stdlib.h>

enum { NAME_PARTS = 4 };

/* Constraints whose rule and group are named alike make one premise. */
typedef struct {
    int name[NAME_PARTS];
    int constraint;
} NamedConstraint;

static int compare_names(const NamedConstraint *a, const NamedConstraint *b) {
    for (int i = 0; i < NAME_PARTS; i++)
        if (a->name[i] != b->name[i])
            return a->name[i] < b->name[i] ? -1 : 1;
    return 0;
}

static int compare_constraints(const void *left, const void *right) {
    const NamedConstraint *a = left, *b = right;
    const int order = compare_names(a, b);
    return order ? order : a->constraint - b->constraint;
}

static NamedConstraint name_constraint(const Group *group, int rule_number, int constraint) {
    NamedConstraint named = {{rule_number, (int)group->kind, group->index, 0}, constraint};
    if (group->kind == GROUP_DIAGONAL || group->kind == GROUP_RUN || group->kind == GROUP_WINDOW) {
        named.name[2] = group->size > 0 ? group->cells[0] : -1;
        named.name[3] = group->size > 0 ? group->cells[group->size - 1] : -1;
    }
    return named;
}

static void sort_into_premises(Scope *scope, const Model *model, PremisedFormula *result) {
    const Constraint *constraints = model->constraints.items;
    NamedConstraint *named = NEW_ARRAY(scope, NamedConstraint, model->constraints.count);
    int *order = NEW_ARRAY(scope, int, model->constraints.count), count = 0;
    for (int i = 0, rule_number = 0; i < model->constraints.count; i++) {
        const Rule *rule = constraints[i].rule;
        rule_number += i > 0 && rule != constraints[i - 1].rule;
        if (rule != model->distinct_rows && rule != model->distinct_columns)
            named[count++] = name_constraint(constraints[i].group, rule_number, i);
    }
    qsort(named, (size_t)count, sizeof *named, compare_constraints);
    RESERVE(scope, result->premises, count);
    for (int start = 0, end = 0; start < count; start = end) {
        for (; end < count && compare_names(&named[start], &named[end]) == 0; end++)
            order[end] = named[end].constraint;
        const Constraint *first = &constraints[order[start]];
        PUSH(scope, result->premises,
             (LoweredPremise){.rule = first->rule,
                              .group = first->group,
                              .constraints = {order + start, end - start, end - start}});
    }
}

static bool decides_every_cell(const Amount *amount) {
    return amount->least == amount->size ? amount->most >= amount->size
                                         : amount->least == 0 && amount->most == 0;
}

static bool decide_alike(const Amount *a, const Amount *b) {
    return decides_every_cell(a) && decides_every_cell(b) && (a->most == 0) == (b->most == 0) &&
           a->symbol == b->symbol && a->centre == b->centre && a->when == b->when;
}

static Amount joined_amount(Scope *scope, const StatedAmount *parts, int count) {
    Ints cells = {0};
    for (int i = 0; i < count; i++)
        for (int j = 0; j < parts[i].amount.size; j++)
            PUSH(scope, cells, parts[i].amount.cells[j]);
    sort_distinct(&cells);
    Amount whole = parts->amount;
    whole.cells = cells.items;
    whole.size = cells.count;
    whole.least = whole.most = whole.most > 0 ? cells.count : 0;
    return whole;
}

/* That none of some cells hold a symbol, or all, may have been said of a few of them at a time. */
static StatedAmounts joined_amounts(Scope *scope, StatedAmounts amounts) {
    StatedAmount *items = COPY_ARRAY(scope, amounts.items, amounts.count);
    int kept = 0;
    for (int start = 0, end; start < amounts.count; start = end) {
        end = start + 1;
        while (end < amounts.count && decide_alike(&items[start].amount, &items[end].amount))
            end++;
        if (end > start + 1)
            items[start].amount = joined_amount(scope, items + start, end - start);
        items[kept++] = items[start];
    }
    return (StatedAmounts){items, kept, amounts.count};
}

static void lower_premise(Lowering *lowering, LoweredPremise *premise) {
    const Formula *formula = lowering->formula;
    begin_lowering_premise(lowering);
    premise->first_primitive = formula->primitives.count;
    lowering->amounts.count = lowering->deferred.count = 0;
    lowering->is_early = true;
    lowering->has_relaxed = false;
    FOR_EACH (const int, constraint, premise->constraints) {
        lowering->constraint = *constraint;
        lower_requirement(lowering, formula->model->constraints.items[*constraint].test,
                          TRUE_LITERAL);
    }
    lowering->is_early = false;
    FOR_EACH (const Requirement, rest, lowering->deferred) {
        lowering->constraint = rest->constraint;
        (rest->is_denied ? lower_denial : lower_requirement)(lowering, rest->term, rest->guard);
    }
    if (lowering->has_relaxed)
        bound_area_choices(lowering, premise->first_primitive);
    premise->is_relaxed = lowering->has_relaxed;
    premise->amounts = joined_amounts(lowering->scope, lowering->amounts);
    premise->primitive_count = formula->primitives.count - premise->first_primitive;
}

PremisedFormula formula_with_premises(Scope *scope, const Model *model) {
    Formula *formula = formula_of_sites(scope, model, &(FormulaOptions){.presolve = PRESOLVE_NONE});
    formula->domains = domains_without_givens(scope, model);
    formula->lowering->relaxes_areas = true;
    PremisedFormula result = {.formula = formula};
    sort_into_premises(scope, model, &result);
    for (int i = 0, bound = 0; i < result.premises.count; i++) {
        check_stop_at(scope, i);
        lower_premise(formula->lowering, &result.premises.items[i]);
        for (; bound < formula->component_bounds.count; bound++)
            formula->component_bounds.items[bound].premise = i;
    }
    return result;
}
