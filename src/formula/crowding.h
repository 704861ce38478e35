/* Rules a symbol out of a cell if it would leave a small group too little room for its share. */
#ifndef GRIDLAW_FORMULA_CROWDING_H
#define GRIDLAW_FORMULA_CROWDING_H

#include "formula/domains.h"

/* Follows propagate(), and takes turns with it until neither finds anything more. */
void propagate_crowding(Scope *scope, const Model *model, Domains *domains, Tallies *tallies);

#endif
