/* Givens that break a rule outright are the fault that a player can see. */
#ifndef GRIDLAW_REASON_EXPLAIN_CLASH_H
#define GRIDLAW_REASON_EXPLAIN_CLASH_H

#include "model/model.h"

/* If the givens break a count, that count alone, with holes for all the cells outside it; so what
 * is built from it is small, however large the puzzle. Otherwise the model itself. */
const Model *focus_on_clash(Scope *scope, const Model *model);

#endif
