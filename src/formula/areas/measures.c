#include "formula/areas/measures.h"

enum { NO_MEASURE = -1 };

/* NO_MEASURE if the weights vary or are too large, or there are too many sets of them. */
static int find_measure(Scope *scope, Measures *measures, const AreaFact *fact, int place_count) {
    const Term *weights = fact->weights;
    for (int i = 0; i < measures->count; i++)
        if (measures->items[i].term == weights)
            return i;
    if (measures->count == MOST_MEASURES || weights->range.most >= MOST_TOTAL)
        return NO_MEASURE;
    for (int cell = 0; cell < measures->cell_count; cell++)
        if (!is_fixed(weights->operands[cell]))
            return NO_MEASURE;
    const Measure measure = {weights, NEW_ARRAY(scope, int, measures->cell_count),
                             (int)fact->least_weight, NEW_ARRAY(scope, Pair, place_count)};
    for (int cell = 0; cell < measures->cell_count; cell++)
        measure.weights[cell] = (int)weights->operands[cell]->range.least;
    for (int place = 0; place < place_count; place++)
        measure.bounds[place] = (Pair){0, MOST_TOTAL};
    measures->items[measures->count] = measure;
    return measures->count++;
}

Measures measures_of(Scope *scope, const Domains *domains, const AreaFacts *facts) {
    const int symbol_count = domains->symbol_count;
    Measures measures = {.cell_count = domains->cell_count,
                         .is_bounded = NEW_ARRAY(scope, bool, symbol_count)};
    FOR_EACH (const AreaFact, fact, *facts) {
        const int measure =
            find_measure(scope, &measures, fact, domains->cell_count * symbol_count);
        if (measure == NO_MEASURE)
            continue;
        const Pair bounds = {(int)fact->bounds.least,
                             fact->is_limit ? (int)fact->bounds.most : MOST_TOTAL};
        measures.limits_a_size |= fact->least_weight > 0 && fact->is_limit;
        for (int symbol = 0; symbol < symbol_count; symbol++) {
            if (!applies_to(fact, symbol))
                continue;
            Pair *known = measure_bounds(&measures, measure, fact->cell, symbol);
            *known = common_bounds(*known, bounds);
            measures.is_bounded[symbol] = true;
        }
    }
    return measures;
}
