/* The encoders of the primitives on graphs. */
#ifndef GRIDLAW_SOLVE_ENCODE_CONNECTED_H
#define GRIDLAW_SOLVE_ENCODE_CONNECTED_H

#include "solve/encode/encoding.h"

/* Chooses their method, given how many literals the rest of the formula takes, and returns about
 * how many they add. */
long long plan_joining(Encoding *encoding, long long rest);

void encode_connected(Encoding *encoding, const Primitive *primitive);
void encode_component(Encoding *encoding, const Primitive *primitive);

/* component_cuts.c */
void encode_component_bounds(Encoding *encoding, const Primitive *primitive);

#endif
