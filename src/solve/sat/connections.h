/* What follows from connection while an assignment is partial, and lazy clauses know nothing yet.
 */
#ifndef GRIDLAW_SOLVE_SAT_CONNECTIONS_H
#define GRIDLAW_SOLVE_SAT_CONNECTIONS_H

#include "formula/graph/network.h"
#include "solve/sat/cnf.h"

/* If the guard holds, the true nodes are all joined. */
typedef struct JoinedNodes {
    Network network;
    int guard;
} JoinedNodes;

typedef struct Connections Connections;

/* Those of the formula. `values` is as in units.h, and is read as it changes. */
Connections *connections_new(Scope *scope, const Cnf *cnf, const signed char *values);

/* Each returns literals that follow, until the next call; FALSE_LITERAL stands for a clash. The
 * second looks only at the components that these new literals touch. Both add to `steps`. */
Ints infer_from_whole_networks(Connections *connections, long long *steps);
Ints infer_near(Connections *connections, Ints news, long long *steps);

#endif
