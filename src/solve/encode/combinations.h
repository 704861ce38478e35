/* A sum of cells that must all differ depends only on which symbols occur among them. So an
 * automaton over those knows what players know: three cells that make 7 hold 1, 2 and 4. */
#ifndef GRIDLAW_SOLVE_ENCODE_COMBINATIONS_H
#define GRIDLAW_SOLVE_ENCODE_COMBINATIONS_H

#include "solve/encode/encoding.h"

/* False, with nothing added, for any other sum. */
bool encode_combinations(Encoding *encoding, const LinearBound *sum);

#endif
