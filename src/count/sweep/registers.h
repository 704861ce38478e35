/* Gives a walk a register for each tally and each diagram. */
#ifndef GRIDLAW_COUNT_SWEEP_REGISTERS_H
#define GRIDLAW_COUNT_SWEEP_REGISTERS_H

#include "count/sweep/walk.h"

/* counters.c */
void add_tallies(Walk *walk, const Tallies *tallies);

/* For each value of a tally's register, the bits that change or BROKEN, if the cell holds the
 * event's symbol or if it does not. */
const int *tally_flips(Scope *scope, const Register *counter, const Event *event, bool hit);

/* layers.c. `positions` has that of each level. False if the tables would be too large. */
bool add_diagrams(Walk *walk, Circuit *circuit, const int *positions);

#endif
