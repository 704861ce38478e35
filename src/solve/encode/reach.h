/* Which nodes a path of true nodes leads to, as clauses that are complete in themselves. */
#ifndef GRIDLAW_SOLVE_ENCODE_REACH_H
#define GRIDLAW_SOLVE_ENCODE_REACH_H

#include "formula/network.h"
#include "solve/sat/cnf.h"

/* For each node, a literal that says that it is the root: a certain node, or else the first true
 * one. */
int *define_root(Cnf *cnf, const Network *network);

/* For each node, a literal that says that it is at most `radius` steps from a root. The nodes fix
 * every new variable. A root must be a true node. */
int *define_layers(Cnf *cnf, const Network *network, const int *roots, int radius);

/* If the guard holds, a path leads to every true node from a root. Far smaller than layers, but its
 * variables are free. */
void encode_ranks(Cnf *cnf, const Network *network, const int *roots, int guard);

/* At most about so many literals. */
long long estimate_layers(const Network *network, int radius);
long long estimate_ranks(const Network *network);

#endif
