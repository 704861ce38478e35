/* Gives the sites their variables, and each premise of the formula its limits. */
#include "reason/deduce/theory_draft.h"

static void add_cell_limits(TheoryDraft *draft, int site, int count) {
    int *held = add_limit(draft, (Limit){.size = count, .most = 1, .premise = NO_PREMISE});
    int *lacked = add_limit(draft, (Limit){.size = count,
                                           .most = count - 1,
                                           .premise = NO_PREMISE,
                                           .is_lower = true,
                                           .mirrors_last = true});
    for (int symbol = 0; symbol < count; symbol++) {
        held[symbol] = literal_of(draft->theory, site, symbol);
        lacked[symbol] = negation(held[symbol]);
    }
}

static void add_sites(TheoryDraft *draft) {
    Theory *theory = draft->theory;
    const Model *model = theory->model;
    theory->first_variables = NEW_ARRAY(draft->scope, int, model->site_count + 1);
    add_variable(draft, (Meaning){.site = NO_SITE});
    for (int site = 0; site < model->site_count; site++) {
        const int count = site_value_count(draft->formula, site);
        theory->first_variables[site] = theory->variables.count;
        if (count == 2) {
            add_variable(draft, (Meaning){site, is_edge(theory, site) || theory->featured, true});
        } else if (count > 0) {
            for (int symbol = 0; symbol < count; symbol++)
                add_variable(draft, (Meaning){site, symbol, false});
            add_cell_limits(draft, site, count);
        }
    }
    theory->first_variables[model->site_count] = theory->variables.count;
}

static void begin_premise(TheoryDraft *draft, Premise premise) {
    draft->premise = premise;
    draft->premise.first_limit = draft->theory->limits.count;
    draft->premise.first_auxiliary = draft->theory->variables.count;
}

static void add_site_of(TheoryDraft *draft, int literal) {
    const int site = literal_site(draft->theory, literal);
    if (site == NO_SITE || draft->marks[site] == draft->mark)
        return;
    draft->marks[site] = draft->mark;
    PUSH(draft->scope, draft->premise.sites, site);
}

static void end_premise(TheoryDraft *draft, bool only_counts) {
    Theory *theory = draft->theory;
    Premise *premise = &draft->premise;
    premise->limit_count = theory->limits.count - premise->first_limit;
    premise->auxiliary_count = theory->variables.count - premise->first_auxiliary;
    draft->mark++;
    for (int i = 0; !only_counts && i < premise->limit_count; i++) {
        const Limit *limit = &theory->limits.items[premise->first_limit + i];
        add_site_of(draft, limit->guard);
        for (int j = 0; j < limit->size; j++)
            add_site_of(draft, limit->literals[j]);
    }
    sort_ints(premise->sites.items, premise->sites.count);
    PUSH(draft->scope, theory->premises, *premise);
}

static void add_group_premise(TheoryDraft *draft, const LoweredPremise *lowered) {
    begin_premise(draft, (Premise){.rule = lowered->rule,
                                   .group = spoken_group(lowered->group),
                                   .named = lowered->group});
    add_counts(draft, lowered->amounts);
    bool is_whole =
        lowered->primitive_count == 0 ||
        add_primitives(draft, draft->formula->primitives.items + lowered->first_primitive,
                       lowered->primitive_count);
    is_whole &= !lowered->is_relaxed;
    for (int i = 0; !is_whole && i < lowered->constraints.count; i++)
        PUSH(draft->scope, draft->premise.constraints, lowered->constraints.items[i]);
    draft->theory->has_clues |= !is_whole || lowered->primitive_count > 0 || lowered->group->clue;
    end_premise(draft, lowered->primitive_count == 0 &&
                           draft->own_amounts.count == lowered->amounts.count);
}

static void add_pairs(TheoryDraft *draft, PremiseKind kind) {
    const Lines lines = premise_lines(draft->theory, kind);
    for (int second = 1; lines.distinct && second < lines.count; second++)
        for (int first = 0; first < second; first++) {
            begin_premise(
                draft,
                (Premise){.kind = kind, .rule = lines.distinct, .first = first, .second = second});
            add_different_lines(draft);
            end_premise(draft, false);
        }
}

static void add_givens(Scope *scope, Theory *theory) {
    const Model *model = theory->model;
    theory->given_premises = new_filled_ints(scope, model->site_count, NO_PREMISE);
    for (int site = 0; site < model->site_count; site++)
        if (site_given(model, site) >= 0 && has_variables(theory, site)) {
            theory->given_premises[site] = theory->premises.count;
            PUSH(scope, theory->premises, (Premise){.kind = PREMISE_GIVEN, .first = site});
        }
}

/* A bit for each of two symbols that the premise counts. Among clues, one that only sets a
 * condition or fills a clue's cell is still an absence. A test of one neighbour may be spelt with
 * either symbol. */
static unsigned spoken_symbols(TheoryDraft *draft, const LoweredPremise *premise) {
    const Group *group = spoken_group(premise->group);
    const bool has_clues = draft->theory->model->clue_kinds.count > 0;
    unsigned spoken = 0;
    FOR_EACH (const StatedAmount, each, premise->amounts) {
        const Amount *amount = &each->amount;
        if (!counts_group(draft, amount, group))
            continue;
        const int symbol = amount->symbol == SAME_SYMBOL ? amount->when : amount->symbol;
        if (amount->size > 1 || (group->kind != GROUP_CLUE && group->kind != GROUP_AROUND))
            spoken |= symbol < 0 ? 3 : 1U << symbol;
        if (amount->when != ANY_SYMBOL && !has_clues)
            spoken |= 1U << amount->when;
    }
    return spoken;
}

const Theory *theory_new(Scope *scope, const Model *model) {
    const Symbols *symbols = &model->symbols;
    Scope *scratch = scope_open(scope);
    Theory *theory = NEW(scope, Theory);
    *theory =
        (Theory){.model = model, .binary = symbols->count == 2 || !model->geometry.has_symbols};
    TheoryDraft draft = {.scope = scope,
                         .scratch = scratch,
                         .theory = theory,
                         .bounds = NEW_ARRAY(scratch, Bounds, symbols->count),
                         .marks = NEW_ARRAY(scratch, int, model->site_count)};
    const PremisedFormula lowered = formula_with_premises(scratch, model);
    draft.formula = lowered.formula;
    unsigned spoken = 0;
    for (int i = 0; theory->binary && i < lowered.premises.count; i++)
        spoken |= spoken_symbols(&draft, &lowered.premises.items[i]);
    theory->sparse = spoken == 1 || spoken == 2;
    theory->featured = spoken != 1;
    add_sites(&draft);
    FOR_EACH (const LoweredPremise, premise, lowered.premises)
        add_group_premise(&draft, premise);
    add_area_bounds(&draft);
    add_pairs(&draft, PREMISE_ROWS);
    add_pairs(&draft, PREMISE_COLUMNS);
    add_givens(scope, theory);
    /* Both symbols matter where they form pieces. */
    theory->sparse &= theory->connections.count == 0 && theory->area_bounds.count == 0;
    if (theory->area_bounds.count == 0) /* their weights are the formula's */
        scope_close(scratch);
    return theory;
}
