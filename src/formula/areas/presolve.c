/* Clauses know how far an area can reach from its root, but not how much of its size it has used
 * on the way; and cuts come only from full assignments. Both are plain on a part-decided grid, so
 * probing there decides most of a puzzle that a person set, and leaves small areas to encode. */
#include "formula/areas/presolve.h"

#include "formula/areas/articulation.h"
#include "formula/areas/growth.h"

/* Probing gives up after about a tenth of a second without fruit. */
enum { PATIENCE = 20000000 };

typedef struct {
    Narrowing narrowing;
    Growth *growth;
    Articulation *articulation;
    Ints joined_symbols;
} AreaInference;

static bool joins_symbol(const Formula *formula, const Primitive *primitive, int symbol) {
    if (primitive->kind != PRIMITIVE_CONNECTED || primitive->guard != TRUE_LITERAL ||
        !primitive->graph->vertices)
        return false;
    for (int cell = 0; cell < formula->model->cell_count; cell++)
        if (primitive->graph->vertices[cell] != site_literal(formula, cell, symbol))
            return false;
    return true;
}

static Ints joined_symbols(Scope *scope, const Formula *formula) {
    Ints symbols = {0};
    FOR_EACH (const Primitive, primitive, formula->primitives)
        for (int symbol = 0; symbol < formula->model->symbols.count; symbol++)
            if (joins_symbol(formula, primitive, symbol))
                PUSH(scope, symbols, symbol);
    return symbols;
}

/* Returns whether there were any. */
static bool apply_conclusions(Narrowing *narrowing) {
    const bool has_any = narrowing->held.count + narrowing->lacked.count > 0;
    FOR_EACH (const Pair, place, narrowing->held)
        for (int symbol = 0; symbol < narrowing->domains.symbol_count; symbol++)
            if (symbol != place->second)
                conclude(narrowing, place->first, symbol, false);
    FOR_EACH (const Pair, place, narrowing->lacked)
        if (!narrowing->domains.impossible)
            propagator_rule_out(narrowing->propagator, place->first, place->second);
    narrowing->held.count = narrowing->lacked.count = 0;
    return has_any;
}

static long long infer(void *data, bool is_probe) {
    (void)is_probe;
    AreaInference *inference = data;
    Narrowing *narrowing = &inference->narrowing;
    narrowing->steps = 0;
    while (!narrowing->domains.impossible) {
        check_stop(narrowing->scope);
        for (int symbol = 0; symbol < narrowing->domains.symbol_count; symbol++)
            infer_growth(inference->growth, symbol);
        if (apply_conclusions(narrowing))
            continue;
        FOR_EACH (const int, symbol, inference->joined_symbols)
            infer_connection(inference->articulation, *symbol);
        if (!apply_conclusions(narrowing))
            break;
    }
    return narrowing->steps;
}

Domains presolve_areas(Scope *scope, const Formula *formula, const AreaFacts *facts) {
    Scope *scratch = scope_open(scope);
    AreaInference inference = {
        .narrowing = {.domains = formula->domains,
                      .grid = network_of_cells(scratch, &formula->model->geometry),
                      .scope = scratch}};
    Narrowing *narrowing = &inference.narrowing;
    Domains *domains = &narrowing->domains;
    const Measures measures = measures_of(scratch, domains, facts);
    if (measures.limits_a_size) {
        inference.growth = growth_new(narrowing, measures);
        domains->places =
            COPY_ARRAY(scope, domains->places, domains->cell_count * domains->symbol_count);
        domains->choices = COPY_ARRAY(scope, domains->choices, domains->cell_count);
        narrowing->propagator = propagator_new(scratch, domains, &formula->tallies);
        inference.articulation = articulation_new(narrowing);
        inference.joined_symbols = joined_symbols(scratch, formula);
        propagator_probe(narrowing->propagator, (Inference){infer, &inference, PATIENCE});
    }
    scope_close(scratch);
    return *domains;
}
