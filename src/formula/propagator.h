/* The one propagator: narrows domains until no single tally can narrow them further. */
#ifndef GRIDLAW_FORMULA_PROPAGATOR_H
#define GRIDLAW_FORMULA_PROPAGATOR_H

#include "formula/domains.h"

typedef struct Propagator Propagator;

/* It runs at once. The tallies must stay as they are for as long as it is used. */
Propagator *propagator_new(Scope *scope, Domains *domains, const Tallies *tallies);

void propagator_rule_out(Propagator *propagator, int cell, int symbol);

/* For an inference that finds no way at all. */
void propagator_refute(Propagator *propagator);

/* The places that it has decided so far, in order. */
Ints propagator_trail(const Propagator *propagator);

/* How many more of a tally's cells may hold its symbol, and how many more may lack it. */
typedef struct {
    int may_hold, may_lack;
    int width; /* of its bounds */
} Spare;

/* One for each tally, kept up to date whatever its condition. */
const Spare *propagator_spares(const Propagator *propagator);

static inline int spare_needed(Spare spare) {
    return spare.may_hold - spare.width;
}

static inline int spare_open(Spare spare) {
    return spare.may_hold + spare.may_lack - spare.width;
}

/* Finds more to rule out than single tallies can, and returns how many steps that took. */
typedef struct {
    long long (*infer)(void *data, bool is_probe); /* or null */
    void *data;
} Inference;

/* Applies the inference, and then failed-literal probing: of the two or three ways to fill a cell
 * or to meet a tally, it rules out one that would lead to a clash. It gives up when that stops
 * paying. */
void propagator_probe(Propagator *propagator, Inference inference);

#endif
