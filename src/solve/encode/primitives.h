/* The table of encoders, with a line for each kind of primitive. */
#ifndef GRIDLAW_SOLVE_ENCODE_PRIMITIVES_H
#define GRIDLAW_SOLVE_ENCODE_PRIMITIVES_H

#include "solve/encode/encoding.h"

/* Those that the formula has gained since the last call, in order. */
void encode_new_primitives(Encoding *encoding);

#endif
