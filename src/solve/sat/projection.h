/* The variables that tell one solution from another: those of the cells, which come first. */
#ifndef GRIDLAW_SOLVE_SAT_PROJECTION_H
#define GRIDLAW_SOLVE_SAT_PROJECTION_H

#include <stdbool.h>

typedef struct {
    int count; /* variables 1 to count */
    /* 1 if every solution makes the same number of them true, so that the true ones identify it;
     * -1 if the same holds and the false ones are fewer; otherwise 0. */
    int telling_sign;
} Projection;

/* Writes the clause that excludes one solution and no other; returns its length, at most
 * `count`. `values` is indexed by variable. */
int blocking_clause(Projection projection, const bool *values, int *clause);

#endif
