/* Rules a symbol out of a cell if it would leave a small group too little room for its share. */
#ifndef GRIDLAW_FORMULA_CROWDING_H
#define GRIDLAW_FORMULA_CROWDING_H

#include "formula/propagator.h"

/* Takes turns with the propagator of those domains and tallies until neither finds anything. */
void propagate_crowding(Scope *scope, Propagator *propagator, const Domains *domains,
                        const Tallies *tallies);

#endif
