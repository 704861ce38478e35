/* The one propagator: narrows domains until no single tally can narrow them further. */
#ifndef GRIDLAW_FORMULA_PROPAGATOR_H
#define GRIDLAW_FORMULA_PROPAGATOR_H

#include "formula/domains.h"

typedef struct Propagator Propagator;

/* It runs at once. The tallies must stay as they are for as long as it is used. */
Propagator *propagator_new(Scope *scope, Domains *domains, const Tallies *tallies);

void propagator_rule_out(Propagator *propagator, int cell, int symbol);

/* Failed-literal probing: rules out each choice of a cell with two that would lead to a clash. It
 * gives up when that stops paying. Returns whether it found any. */
bool propagator_probe(Propagator *propagator);

/* What is left of the tallies: open cells only, and none that can no longer fail. */
Tallies open_tallies(Scope *scope, const Domains *domains, const Tallies *tallies);

/* Both steps in one. */
void propagate(Scope *scope, Domains *domains, Tallies *tallies);

#endif
