#include "encode/encode.h"

#include "base/limits.h"
#include "encode/cardinality.h"
#include "encode/distinct.h"
#include "encode/symbol_symmetry.h"
#include "encode/tallies.h"
#include "formula/crowding.h"

static void require_modest_size(Scope *scope, const Encoding *encoding) {
    const Model *model = encoding->model;
    long long size = estimate_distinct_lines(model);
    for (int cell = 0; cell < model->cell_count && model->symbols.count > 2; cell++)
        size += estimate_cardinality(encoding->methods, encoding->domains.choices[cell], 1, 1);
    FOR_EACH (const Tally, tally, encoding->tallies)
        size += estimate_cardinality(encoding->methods, tally->size, tally->least, tally->most);
    if (size > MAX_FORMULA_SIZE)
        fail_at(scope, model->puzzle->position,
                "the formula is too large: about %lld literals; the limit is %d", size,
                MAX_FORMULA_SIZE);
}

static int new_cell_literal(Encoding *encoding, Place place, bool number_anyway) {
    if (place == PLACE_OPEN)
        return cnf_new_variable(encoding->cnf);
    const int sign = place == PLACE_CERTAIN ? 1 : -1;
    if (number_anyway) {
        const int variable = cnf_new_variable(encoding->cnf);
        CLAUSE(encoding->cnf, sign * variable);
    }
    return sign * TRUE_LITERAL;
}

static void number_cells(Encoding *encoding, bool number_all) {
    const Model *model = encoding->model;
    const int symbol_count = model->symbols.count;
    encoding->literals =
        new_filled_ints(encoding->cnf->scope, model->cell_count * symbol_count, FALSE_LITERAL);
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (model->puzzle->givens[cell] == HOLE)
            continue;
        int *literals = &encoding->literals[cell * symbol_count];
        for (int symbol = symbol_count - cell_variables(model); symbol < symbol_count; symbol++)
            literals[symbol] = new_cell_literal(
                encoding, domains_place(&encoding->domains, cell, symbol), number_all);
        if (symbol_count == 2)
            literals[0] = -literals[1];
    }
}

/* Of two symbols, the number of each is fixed if disjoint exact tallies cover the open cells. */
static int telling_sign(Scope *scope, const Encoding *encoding) {
    const Model *model = encoding->model;
    if (model->symbols.count != 2)
        return 1;
    bool *covered = NEW_ARRAY(scope, bool, model->cell_count);
    FOR_EACH (const Tally, tally, encoding->tallies)
        if (is_exact(tally))
            cover_if_disjoint(tally, covered);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (encoding->domains.choices[cell] > 1 && !covered[cell])
            return 0;
    return encoding->tallies.count > 0 && encoding->tallies.items[0].symbol == 0 ? -1 : 1;
}

static void encode_one_symbol_each(Encoding *encoding) {
    const int symbol_count = encoding->model->symbols.count;
    for (int cell = 0; cell < encoding->model->cell_count && symbol_count > 2; cell++)
        if (encoding->domains.choices[cell] > 1)
            encode_cardinality(encoding->cnf, encoding->methods,
                               (Cardinality){&encoding->literals[cell * symbol_count], symbol_count,
                                             1, 1, TRUE_LITERAL});
}

Encoding *encode(Scope *scope, const Model *model, const EncodeOptions *options) {
    Encoding *encoding = NEW(scope, Encoding);
    *encoding = (Encoding){.model = model, .methods = options->methods, .cnf = cnf_new(scope)};
    encoding->tallies =
        model_tallies(scope, model, options->for_export ? WITHIN_GROUPS : ACROSS_GROUPS);
    encoding->domains = domains_new(scope, model);
    break_symbol_symmetry(scope, encoding, &options->interchangeable_symbols);
    propagate(scope, &encoding->domains, &encoding->tallies);
    if (!options->for_export)
        propagate_crowding(scope, model, &encoding->domains, &encoding->tallies);
    if (encoding->domains.impossible)
        encoding->tallies.count = 0;
    else
        require_modest_size(scope, encoding);
    number_cells(encoding, options->for_export);
    encoding->projection =
        (Projection){encoding->cnf->variable_count, telling_sign(scope, encoding)};
    encoding->shared = clique_literals_new(encoding);
    if (encoding->domains.impossible) {
        CLAUSE(encoding->cnf, FALSE_LITERAL);
        return encoding;
    }
    encode_one_symbol_each(encoding);
    encode_tallies(encoding);
    encode_lines(encoding, &options->ordered_rows);
    return encoding;
}

void decode_grid(const Encoding *encoding, const bool *values, int *grid) {
    const Model *model = encoding->model;
    for (int cell = 0; cell < model->cell_count; cell++) {
        grid[cell] = model->puzzle->givens[cell] == HOLE ? HOLE : UNDECIDED;
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            if (literal_holds(values, cell_literal(encoding, cell, symbol)))
                grid[cell] = symbol;
    }
}
