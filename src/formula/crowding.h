/* Rules a symbol out of a cell if it would leave a small group too little room for its share. */
#ifndef GRIDLAW_FORMULA_CROWDING_H
#define GRIDLAW_FORMULA_CROWDING_H

#include "formula/propagator.h"

/* For the propagator of these domains and tallies. It does nothing where no cells conflict. */
Inference crowding_new(Scope *scope, Propagator *propagator, const Domains *domains,
                       const Tallies *tallies);

#endif
