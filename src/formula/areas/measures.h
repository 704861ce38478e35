/* Facts on areas as tables, for those whose weights are fixed. */
#ifndef GRIDLAW_FORMULA_AREAS_MEASURES_H
#define GRIDLAW_FORMULA_AREAS_MEASURES_H

#include "formula/areas/fact.h"
#include "formula/domains.h"

enum { MOST_MEASURES = 3, MOST_TOTAL = 1 << 28 };

/* One set of weights, such as 1 for every cell or 1 for each clue. */
typedef struct {
    const Term *term;
    int *weights;
    int least_weight;
    Pair *bounds; /* least and most, for each symbol and cell; MOST_TOTAL for no limit */
} Measure;

typedef struct {
    Measure items[MOST_MEASURES];
    int count, cell_count;
    bool *is_bounded; /* for each symbol */
    bool limits_a_size;
} Measures;

Measures measures_of(Scope *scope, const Domains *domains, const AreaFacts *facts);

static inline Pair *measure_bounds(const Measures *measures, int measure, int cell, int symbol) {
    return &measures->items[measure].bounds[symbol * measures->cell_count + cell];
}

static inline Pair common_bounds(Pair a, Pair b) {
    return (Pair){max_int(a.first, b.first), min_int(a.second, b.second)};
}

#endif
