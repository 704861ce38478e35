/* The domains that reasoning on areas and connection narrows, with each cell's neighbours. */
#ifndef GRIDLAW_FORMULA_AREAS_NARROWING_H
#define GRIDLAW_FORMULA_AREAS_NARROWING_H

#include "formula/network.h"
#include "formula/propagator.h"

typedef struct {
    Domains domains;
    Propagator *propagator;
    Network grid;
    /* What one pass has found, to be applied after it, as a cell and a symbol. */
    Pairs held, lacked;
    long long steps;
    Scope *scope;
} Narrowing;

static inline Place place_of(const Narrowing *narrowing, int cell, int symbol) {
    return domains_place(&narrowing->domains, cell, symbol);
}

static inline void conclude(Narrowing *narrowing, int cell, int symbol, bool holds) {
    Pairs *found = holds ? &narrowing->held : &narrowing->lacked;
    PUSH(narrowing->scope, *found, (Pair){cell, symbol});
}

#endif
