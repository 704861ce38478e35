/* Counts come first, so that presolve sees them all. Everything else is lowered afterwards, with
 * constants for what presolve has decided. */
#include "formula/formula.h"

#include "base/stats.h"
#include "formula/areas/areas.h"
#include "formula/crowding.h"
#include "formula/drawn/drawn.h"
#include "formula/filters/filter.h"
#include "formula/lines.h"
#include "formula/narrowing.h"
#include "formula/symbol_symmetry.h"

#include <stdlib.h>

static bool has_selector(const FormulaOptions *options, int constraint) {
    return options->selectors && options->selectors[constraint] != NO_SELECTOR;
}

Formula *formula_of_sites(Scope *scope, const Model *model, const FormulaOptions *options) {
    Formula *formula = NEW(scope, Formula);
    *formula = (Formula){.model = model, .presolve = options->presolve};
    formula->first_edge = 1 + model->cell_count * model->symbols.count;
    formula->first_selector = 1 + count_places(&model->geometry);
    formula->first_defined = formula->first_selector + options->selector_count;
    formula->variable_count = formula->first_defined - 1;
    bool *is_ordered_row = NEW_ARRAY(scope, bool, model->height);
    FOR_EACH (const int, row, options->ordered_rows)
        is_ordered_row[*row] = true;
    formula->lowering = NEW(scope, Lowering);
    *formula->lowering = (Lowering){.scope = scope,
                                    .formula = formula,
                                    .model = model,
                                    .leaves_out_distinct = options->leaves_out_distinct,
                                    .is_ordered_row = is_ordered_row,
                                    .of_sets = {define_drawn, number_by_cases, claim_drawn},
                                    .gates = interner_new(scope),
                                    .side_keys = interner_new(scope)};
    return formula;
}

/* The givens must not show yet, or a count would lose the cells that tell which group it is. */
static void take_counts(Lowering *lowering, const FormulaOptions *options) {
    const Model *model = lowering->model;
    lowering->is_early = true;
    RESERVE(lowering->scope, lowering->amounts, model->constraints.count);
    for (int i = 0; i < model->constraints.count; i++) {
        if (has_selector(options, i))
            continue;
        check_stop_at(lowering->scope, i);
        lowering->constraint = i;
        lower_requirement(lowering, model->constraints.items[i].test, TRUE_LITERAL);
    }
}

/* What was made so far does not know what presolve has decided. */
static void end_early_lowering(Lowering *lowering) {
    lowering->is_early = false;
    lowering->literals.count = lowering->linears.count = lowering->numbers.count = 0;
    lowering->cell_numbers.count = 0;
}

static void presolve(Scope *scope, Formula *formula, const FormulaOptions *options) {
    const Model *model = formula->model;
    const bool is_full = options->presolve == PRESOLVE_FULL;
    formula->tallies = formula->stated = merged_tallies(
        scope, model, is_full || options->compares_totals ? ACROSS_GROUPS : WITHIN_GROUPS,
        formula->lowering->amounts);
    if (options->presolve == PRESOLVE_NONE) {
        formula->domains = domains_without_givens(scope, model);
        return;
    }
    Scope *scratch = scope_open(scope);
    Filtering *filtering = is_full ? filtering_new(scratch, formula->lowering) : NULL;
    formula->domains = domains_new(scope, model);
    if (is_full)
        narrow_domains(scratch, model, formula->lowering->deferred, &formula->domains);
    Propagator *propagator = propagator_new(scratch, &formula->domains, &formula->stated);
    break_symbol_symmetry(scratch, formula, propagator, &options->interchangeable_symbols);
    if (is_full) {
        filtering_run(filtering, propagator);
        propagator_probe(propagator,
                         crowding_new(scratch, propagator, &formula->domains, &formula->stated));
        filtering_run(filtering, propagator);
        drop_met_requirements(filtering);
    }
    scope_close(scratch);
    formula->tallies = open_tallies(scope, &formula->domains, &formula->stated);
}

/* A guard from before presolve is a site's literal, which may have been decided since. */
static int settled(const Formula *formula, int guard) {
    if (is_constant(guard))
        return guard;
    const SiteSymbol meaning = variable_meaning(formula, abs(guard));
    return (guard < 0 ? -1 : 1) * site_literal(formula, meaning.site, meaning.symbol);
}

static void lower_rest(Lowering *lowering, const FormulaOptions *options) {
    const Formula *formula = lowering->formula;
    FOR_EACH (Requirement, deferred, lowering->deferred)
        deferred->guard = settled(formula, deferred->guard);
    FOR_EACH (const Requirement, deferred, lowering->deferred) {
        lowering->constraint = deferred->constraint;
        (deferred->is_denied ? lower_denial : lower_requirement)(lowering, deferred->term,
                                                                 deferred->guard);
    }
    for (int i = 0; options->selectors && i < formula->model->constraints.count; i++) {
        if (!has_selector(options, i))
            continue;
        lowering->constraint = i;
        lower_requirement(lowering, formula->model->constraints.items[i].test,
                          formula->first_selector + options->selectors[i]);
    }
    lower_area_bounds(lowering);
    lowering->constraint = NO_CONSTRAINT;
    for (int i = 1; i < options->ordered_rows.count; i++)
        require_rows_in_order(lowering, options->ordered_rows.items[i - 1],
                              options->ordered_rows.items[i]);
}

Formula *formula_new(Scope *scope, const Model *model, const FormulaOptions *options) {
    if (model->objective.term && !model->objective.is_settled && !options->ignores_objective)
        fail(scope, STATUS_INTERNAL, "gridlaw overlooked the objective `%s`",
             model->objective.rule->text);
    const Activity outer = begin_activity(scope, PRESOLVING);
    Formula *formula = formula_of_sites(scope, model, options);
    take_counts(formula->lowering, options);
    presolve(scope, formula, options);
    end_early_lowering(formula->lowering);
    if (!formula->domains.impossible)
        lower_rest(formula->lowering, options);
    begin_activity(scope, outer);
    return formula;
}

StatedAmounts formula_amounts(Scope *scope, const Model *model, Requirements *rest) {
    const FormulaOptions options = {.presolve = PRESOLVE_NONE};
    Lowering *lowering = formula_of_sites(scope, model, &options)->lowering;
    take_counts(lowering, &options);
    *rest = lowering->deferred;
    return lowering->amounts;
}

Tallies formula_counts(Scope *scope, const Model *model, Requirements *rest) {
    return merged_tallies(scope, model, ACROSS_GROUPS, formula_amounts(scope, model, rest));
}

const Rule *formula_beyond(const Formula *formula, unsigned taken) {
    static const Rule own = {.text = "a condition of gridlaw's own", .file = ""};
    for (int i = 0; formula->kinds & ~taken; i++) {
        const Primitive *primitive = &formula->primitives.items[i];
        if (PRIMITIVE_BIT(primitive->kind) & ~taken)
            return primitive->constraint == NO_CONSTRAINT
                       ? &own
                       : formula->model->constraints.items[primitive->constraint].rule;
    }
    return NULL;
}
