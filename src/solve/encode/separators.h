/* Connection as lazy clauses, for our own solver. */
#ifndef GRIDLAW_SOLVE_ENCODE_SEPARATORS_H
#define GRIDLAW_SOLVE_ENCODE_SEPARATORS_H

#include "formula/graph/network.h"
#include "solve/sat/cnf.h"

/* The true nodes are all joined, if the guard holds. */
void encode_separators(Cnf *cnf, Network network, int guard);

#endif
