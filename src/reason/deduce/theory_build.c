/* Gives the sites their variables, and each premise of the formula its limits. */
#include "reason/deduce/theory_draft.h"

static int find_contents(TheoryDraft *draft, const Layer *layer) {
    Theory *theory = draft->theory;
    const int first = theory->contents.count, count = layer->symbols->count;
    FOR_EACH (const Content, known, theory->contents)
        if (layer->symbols->names && known->layer->symbols->names == layer->symbols->names &&
            known->layer->symbols->count == count)
            return (int)(known - theory->contents.items);
    for (int symbol = 0; symbol < count; symbol++)
        PUSH(draft->scope, theory->contents,
             (Content){layer, symbol, count == 2 && symbol == 1 && layer->kind != LAYER_SYMBOLS});
    return first;
}

static void add_sites(TheoryDraft *draft, const Layer *layer) {
    Theory *theory = draft->theory;
    const int contents = find_contents(draft, layer),
              featured = layer->first > 0 || draft->featured;
    for (int site = layer->first; site < layer_end(layer); site++) {
        const int count = site_value_count(draft->formula, site);
        if (count == 2) {
            add_variable(draft, (Variable){site, featured, contents + featured, true});
        } else if (count > 0) {
            draft->counted.count = 0;
            for (int symbol = 0; symbol < count; symbol++)
                PUSH(draft->scratch, draft->counted,
                     add_variable(draft, (Variable){site, symbol, contents + symbol, false}));
            add_count(draft, (Limit){.kind = LIMIT_COUNT}, draft->counted, (Range){1, 1});
            theory->has_candidates = true;
        }
        theory->first_variables[site + 1] = theory->variables.count;
    }
}

static void begin_premise(TheoryDraft *draft, Premise premise) {
    draft->premise = premise;
    draft->premise.first_limit = draft->theory->limits.count;
    draft->premise.first_auxiliary = draft->theory->variables.count;
}

static void end_premise(TheoryDraft *draft, bool only_counts) {
    Theory *theory = draft->theory;
    Premise *premise = &draft->premise;
    premise->limit_count = theory->limits.count - premise->first_limit;
    premise->auxiliary_count = theory->variables.count - premise->first_auxiliary;
    draft->mark++;
    for (int i = 0; i < premise->limit_count; i++) {
        const Limit *limit = &theory->limits.items[premise->first_limit + i];
        for (int j = 0; j <= limit->size; j++) {
            const int site =
                literal_site(theory, j < limit->size ? limit->literals[j] : limit->guard);
            if (site != NO_SITE && draft->marks[site] != draft->mark) {
                draft->marks[site] = draft->mark;
                PUSH(draft->scope, premise->sites, site);
            }
        }
    }
    sort_ints(premise->sites.items, premise->sites.count);
    premise->has_clauses = !only_counts && premise->sites.count > 0;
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
    draft->theory->has_clues |=
        !is_whole || lowered->primitive_count > 0 || has_clue(&draft->premise);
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
            PUSH(scope, theory->premises,
                 (Premise){.kind = PREMISE_GIVEN,
                           .first = site,
                           .sites = {COPY_ARRAY(scope, &site, 1), 1, 1}});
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

static bool stands_at_clue(const Group *group, const Clue *const *clues) {
    return !group->clue && (group->kind == GROUP_AROUND || group->kind == GROUP_CELL) &&
           clues[group->index];
}

/* A rule that speaks only at the cells with some kind of clue is a rule of those clues, even if it
 * is spelt `each cell: if number then ...`. Where every cell has one, that shows nothing. */
static void trace_to_clues(Scope *scope, const Model *model, int kind, PremisedFormula lowered) {
    const Clue **clues = NEW_ARRAY(scope, const Clue *, model->cell_count);
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        if (clue->kind == kind)
            clues[clue->place] = clue;
    bool is_everywhere = true;
    for (int cell = 0; cell < model->cell_count; cell++)
        is_everywhere &= clues[cell] || site_given(model, cell) == HOLE;
    LoweredPremise *premises = lowered.premises.items;
    for (int start = 0, end = 0; start < lowered.premises.count && !is_everywhere; start = end) {
        bool is_theirs = true;
        for (; end < lowered.premises.count && premises[end].rule == premises[start].rule; end++)
            is_theirs &= stands_at_clue(spoken_group(premises[end].group), clues);
        for (int i = start; is_theirs && i < end; i++) {
            Group *named = COPY_ARRAY(scope, premises[i].group, 1);
            Group *spoken = COPY_ARRAY(scope, spoken_group(named), 1);
            spoken->clue = clues[spoken->index];
            spoken->kind = spoken->kind == GROUP_CELL ? GROUP_CLUE : GROUP_AROUND;
            named->around = spoken;
            premises[i].group = named;
        }
    }
}

const Theory *theory_new(Scope *scope, const Model *model) {
    Scope *scratch = scope_open(scope);
    Theory *theory = NEW(scope, Theory);
    theory->model = model;
    theory->first_variables = new_filled_ints(scope, model->site_count + 1, ALWAYS_TRUE + 1);
    const PremisedFormula lowered = formula_with_premises(scratch, model);
    TheoryDraft draft = {.scope = scope,
                         .scratch = scratch,
                         .theory = theory,
                         .marks = NEW_ARRAY(scratch, int, model->site_count),
                         .formula = lowered.formula};
    for (int kind = 0; kind < model->clue_kinds.count; kind++)
        if (model->clue_kinds.items[kind].placement == ON_CELL)
            trace_to_clues(scope, model, kind, lowered);
    unsigned spoken = 0;
    for (int i = 0; model->symbols.count == 2 && i < lowered.premises.count; i++)
        spoken |= spoken_symbols(&draft, &lowered.premises.items[i]);
    draft.featured = spoken != 1;
    add_variable(&draft, (Variable){.site = NO_SITE});
    FOR_EACH (const Layer, layer, model->geometry.layers)
        add_sites(&draft, layer);
    draft.bounds = NEW_ARRAY(scratch, Bounds, theory->contents.count);
    FOR_EACH (const LoweredPremise, premise, lowered.premises)
        add_group_premise(&draft, premise);
    add_area_bounds(&draft);
    add_pairs(&draft, PREMISE_ROWS);
    add_pairs(&draft, PREMISE_COLUMNS);
    add_givens(scope, theory);
    /* Both symbols matter where they form pieces. */
    if ((spoken == 1 || spoken == 2) && !draft.counts_both && theory->connections.count == 0 &&
        theory->area_bounds.count == 0)
        theory->contents.items[draft.featured].is_sparse = true;
    if (theory->area_bounds.count == 0) /* their weights are the formula's */
        scope_close(scratch);
    return theory;
}
