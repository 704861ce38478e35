#include "encode/encode.h"

#include "encode/cardinality.h"
#include "encode/connected.h"
#include "encode/primitives.h"
#include "encode/tallies.h"
#include "formula/lowering.h"

static void require_modest_size(Scope *scope, Encoding *encoding) {
    const Model *model = encoding->model;
    long long size = encoding->formula->lowering->size;
    for (int cell = 0; cell < model->cell_count && model->symbols.count > 2; cell++)
        size +=
            estimate_cardinality(encoding->methods, encoding->formula->domains.choices[cell], 1, 1);
    FOR_EACH (const Tally, tally, encoding->formula->tallies)
        size += estimate_cardinality(encoding->methods, tally->size, tally->least, tally->most);
    require_formula_size(scope, model, size + plan_joining(encoding, size));
}

/* `literal` is the formula's, and so a constant if it is decided. */
static int new_site_literal(Encoding *encoding, int literal) {
    if (!is_constant(literal))
        return cnf_new_variable(encoding->cnf);
    if (encoding->for_export) {
        const int variable = cnf_new_variable(encoding->cnf);
        CLAUSE(encoding->cnf, literal == TRUE_LITERAL ? variable : -variable);
    }
    return literal;
}

static void number_sites(Encoding *encoding) {
    const Model *model = encoding->model;
    const Formula *formula = encoding->formula;
    const int count = formula->first_defined;
    encoding->literals =
        (Ints){new_filled_ints(encoding->cnf->scope, count, FALSE_LITERAL), count, count};
    for (int site = 0; site < model->site_count; site++) {
        const bool is_cell = site < model->cell_count;
        const int symbol_count = is_cell ? model->symbols.count : 2;
        if (site_given(model, site) == HOLE)
            continue;
        for (int symbol = symbol_count == 2; symbol < symbol_count; symbol++)
            encoding->literals.items[site_variable_literal(formula, site, symbol)] =
                is_cell && model->symbols.left_out
                    ? TRUE_LITERAL
                    : new_site_literal(encoding, site_literal(formula, site, symbol));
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

static void encode_one_symbol_each(Encoding *encoding) {
    const int symbol_count = encoding->model->symbols.count;
    for (int cell = 0; cell < encoding->model->cell_count && symbol_count > 2; cell++)
        if (encoding->formula->domains.choices[cell] > 1)
            encode_cardinality(encoding->cnf, encoding->methods,
                               (Cardinality){&encoding->literals.items[1 + cell * symbol_count],
                                             symbol_count, 1, 1, TRUE_LITERAL});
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

Encoding *encode(Scope *scope, const Model *model, const EncodeOptions *options) {
    const Formula *formula = lower_model(scope, model, options);
    Encoding *encoding = NEW(scope, Encoding);
    *encoding = (Encoding){.model = model,
                           .formula = formula,
                           .methods = options->methods,
                           .for_export = options->for_export,
                           .is_relaxed = options->ignores_givens || options->selector_count > 0,
                           .cnf = cnf_new(scope)};
    if (!formula->domains.impossible)
        require_modest_size(scope, encoding);
    number_sites(encoding);
    encoding->projection =
        (Projection){encoding->cnf->variable_count, telling_sign(scope, encoding)};
    for (int variable = formula->first_selector; variable < formula->first_defined; variable++)
        encoding->literals.items[variable] = cnf_new_variable(encoding->cnf);
    encoding->shared = clique_literals_new(encoding);
    if (formula->domains.impossible) {
        CLAUSE(encoding->cnf, FALSE_LITERAL);
        return encoding;
    }
    encode_one_symbol_each(encoding);
    encode_tallies(encoding);
    encode_new_primitives(encoding);
    return encoding;
}

int encode_condition(Encoding *encoding, const Term *condition) {
    if (encoding->formula->domains.impossible)
        return FALSE_LITERAL;
    const int literal = lower_condition(encoding->formula->lowering, condition);
    encode_new_primitives(encoding);
    return encoded_literal(encoding, literal);
}

void decode_grid(const Encoding *encoding, const bool *values, int *grid) {
    const Model *model = encoding->model;
    for (int site = 0; site < model->site_count; site++) {
        grid[site] = site_given(model, site) == HOLE ? HOLE : UNDECIDED;
        for (int symbol = 0; symbol < (site < model->cell_count ? model->symbols.count : 2);
             symbol++)
            if (literal_holds(values, cell_literal(encoding, site, symbol)))
                grid[site] = symbol;
    }
}
