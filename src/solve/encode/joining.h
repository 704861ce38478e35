/* Connection and components as clauses, over networks whose literals are the formula's own. */
#ifndef GRIDLAW_SOLVE_ENCODE_JOINING_H
#define GRIDLAW_SOLVE_ENCODE_JOINING_H

#include "formula/graph/network.h"
#include "solve/sat/cnf.h"

typedef enum {
    JOIN_BY_CUTS,   /* lazy clauses, for our own solver */
    JOIN_BY_LAYERS, /* complete, and the nodes fix every variable */
    JOIN_BY_RANKS,  /* complete and smaller, with free variables */
} JoinMethod;

/* If the guard holds, the true nodes are all joined. Joined ones are never further apart than
 * `radius`, unless other clauses fail. */
void encode_joined(Cnf *cnf, JoinMethod method, Network network, int radius, int guard);

/* Returns the literals of the members; the component's own are not read. */
const int *encode_members(Cnf *cnf, JoinMethod method, const RootedComponent *component);

/* A literal that is true only if one rank is below another. Each is the first of its variables. */
int imply_lower_rank(Cnf *cnf, int low, int high, int bits);

/* At most about so many literals, for either. */
long long estimate_joining(JoinMethod method, const Network *network, int radius);

#endif
