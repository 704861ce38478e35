/* The table of encoders, with a line for each kind of primitive. */
#ifndef GRIDLAW_SOLVE_ENCODE_PRIMITIVES_H
#define GRIDLAW_SOLVE_ENCODE_PRIMITIVES_H

#include "solve/encode/encoding.h"

/* Its clauses are all that it adds: none rests on a primitive of another premise, unless it is a
 * PRIMITIVE_CONNECTED. */
void encode_primitive(Encoding *encoding, const Primitive *primitive);

/* Those that the formula has gained since the last call, in order. */
void encode_new_primitives(Encoding *encoding);

/* lazy.c */
void encode_lazy(Encoding *encoding, const Primitive *primitive);

#endif
