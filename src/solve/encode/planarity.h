#ifndef GRIDLAW_SOLVE_ENCODE_PLANARITY_H
#define GRIDLAW_SOLVE_ENCODE_PLANARITY_H

#include "formula/primitive.h"
#include "solve/sat/cnf.h"

/* `colours` has a literal for each cell, and 0 for a hole. If the guard holds, the cells where it
 * is true are joined, and so are those where it is false. Adds what follows on a plane grid. */
void encode_no_crossing(Cnf *cnf, const Geometry *geometry, const int *colours, int guard);

#endif
