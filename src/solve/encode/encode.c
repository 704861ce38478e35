#include "solve/encode/encode.h"

#include "base/stats.h"
#include "formula/lowering.h"
#include "solve/encode/cardinality.h"
#include "solve/encode/connected.h"
#include "solve/encode/primitives.h"
#include "solve/encode/tallies.h"
#include "solve/sat/inequalities.h"

static void require_modest_size(Scope *scope, Encoding *encoding) {
    const Model *model = encoding->model;
    long long size = encoding->formula->lowering->size;
    for (int cell = 0; cell < model->cell_count && model->symbols.count > 2; cell++)
        size +=
            estimate_cardinality(encoding->methods, encoding->formula->domains.choices[cell], 1, 1);
    FOR_EACH (const Tally, tally, encoding->formula->tallies)
        size += encoding->cnf->inequalities ? tally->size
                                            : estimate_cardinality(encoding->methods, tally->size,
                                                                   tally->least, tally->most);
    require_formula_size(scope, model, size + plan_joining(encoding, size));
}

static Place place_of(const Formula *formula, int site, int symbol) {
    if (site < formula->domains.cell_count)
        return domains_place(&formula->domains, site, symbol);
    const int literal = site_literal(formula, site, symbol);
    return !is_constant(literal)     ? PLACE_OPEN
           : literal == TRUE_LITERAL ? PLACE_CERTAIN
                                     : PLACE_RULED_OUT;
}

static inline int new_site_literal(Encoding *encoding, int site, int symbol) {
    const Place place = place_of(encoding->formula, site, symbol);
    if (place == PLACE_OPEN)
        return cnf_new_variable(encoding->cnf);
    const int sign = place == PLACE_CERTAIN ? 1 : -1;
    if (encoding->for_export) {
        const int variable = cnf_new_variable(encoding->cnf);
        CLAUSE(encoding->cnf, sign * variable);
    }
    return sign * TRUE_LITERAL;
}

static void number_sites(Encoding *encoding) {
    const Model *model = encoding->model;
    const Formula *formula = encoding->formula;
    const int count = formula->first_defined;
    int *literals = new_filled_ints(encoding->cnf->scope, count, FALSE_LITERAL);
    encoding->literals = (Ints){literals, count, count};
    FOR_EACH (const Layer, layer, model->geometry.layers) {
        const int symbol_count = layer->symbols->count;
        for (int site = layer->first; site < layer_end(layer); site++) {
            int *own = &literals[1 + layer_place(layer, site, 0)];
            if (site_given(model, site) == HOLE)
                continue;
            for (int symbol = symbol_count == 2; symbol < symbol_count; symbol++)
                own[symbol] = site < first_site(&model->geometry)
                                  ? TRUE_LITERAL
                                  : new_site_literal(encoding, site, symbol);
        }
    }
}

/* Of two symbols, the number of each is fixed if disjoint exact tallies cover the open cells. */
static int telling_sign(Scope *scope, const Encoding *encoding) {
    const Model *model = encoding->model;
    if (model->site_count > model->cell_count)
        return 0;
    if (model->symbols.count != 2)
        return 1;
    bool *covered = NEW_ARRAY(scope, bool, model->cell_count);
    FOR_EACH (const Tally, tally, encoding->formula->tallies)
        if (is_exact(tally))
            cover_if_disjoint(tally, covered);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (encoding->formula->domains.choices[cell] > 1 && !covered[cell])
            return 0;
    return encoding->formula->tallies.count > 0 && encoding->formula->tallies.items[0].symbol == 0
               ? -1
               : 1;
}

static bool has_choice(const Formula *formula, int site) {
    return site < formula->domains.cell_count ? formula->domains.choices[site] > 1
                                              : place_of(formula, site, 0) == PLACE_OPEN;
}

static void encode_one_symbol_each(Encoding *encoding) {
    FOR_LAYERS (layer, &encoding->model->geometry)
        for (int site = layer->first; site < layer_end(layer) && layer->symbols->count > 2; site++)
            if (has_choice(encoding->formula, site))
                encode_cardinality(
                    encoding->cnf, encoding->methods,
                    (Cardinality){&encoding->literals.items[1 + layer_place(layer, site, 0)],
                                  layer->symbols->count, 1, 1, TRUE_LITERAL});
}

static const Formula *lower_model(Scope *scope, const Model *model, const EncodeOptions *options) {
    const Presolve presolve = options->for_export ? PRESOLVE_UNITS : PRESOLVE_FULL;
    return formula_new(
        scope, model,
        &(FormulaOptions){.presolve = options->ignores_givens ? PRESOLVE_NONE : presolve,
                          .selectors = options->selectors,
                          .selector_count = options->selector_count,
                          .interchangeable_symbols = options->interchangeable_symbols,
                          .ordered_rows = options->ordered_rows,
                          .ignores_objective = options->ignores_objective});
}

Encoding *encode_sites(Scope *scope, const Formula *formula, const EncodeOptions *options) {
    const Model *model = formula->model;
    Encoding *encoding = NEW(scope, Encoding);
    *encoding = (Encoding){.model = model,
                           .formula = formula,
                           .methods = options->methods,
                           .for_export = options->for_export,
                           .is_relaxed = options->ignores_givens || options->selector_count > 0,
                           .cnf = cnf_new(scope)};
    if (options->keeps_sums)
        encoding->cnf->inequalities = NEW(scope, Inequalities);
    if (!formula->domains.impossible)
        require_modest_size(scope, encoding);
    number_sites(encoding);
    encoding->projection =
        (Projection){encoding->cnf->variable_count, telling_sign(scope, encoding)};
    for (int variable = formula->first_selector; variable < formula->first_defined; variable++)
        encoding->literals.items[variable] = cnf_new_variable(encoding->cnf);
    encoding->shared = clique_literals_new(encoding);
    return encoding;
}

Encoding *encode(Scope *scope, const Model *model, const EncodeOptions *options) {
    const Activity outer = begin_activity(scope, ENCODING);
    Encoding *encoding = encode_sites(scope, lower_model(scope, model, options), options);
    if (encoding->formula->domains.impossible) {
        CLAUSE(encoding->cnf, FALSE_LITERAL);
    } else {
        encode_one_symbol_each(encoding);
        encode_tallies(encoding);
        encode_new_primitives(encoding);
    }
    begin_activity(scope, outer);
    return encoding;
}

int encode_condition(Encoding *encoding, const Term *condition) {
    if (encoding->formula->domains.impossible)
        return FALSE_LITERAL;
    const int literal = lower_condition(encoding->formula->lowering, condition);
    encode_new_primitives(encoding);
    return encoded_literal(encoding, literal);
}
