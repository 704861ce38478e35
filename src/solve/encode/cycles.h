/* The encoders of the primitives on cycles. */
#ifndef GRIDLAW_SOLVE_ENCODE_CYCLES_H
#define GRIDLAW_SOLVE_ENCODE_CYCLES_H

#include "solve/encode/encoding.h"

/* For PRIMITIVE_ACYCLIC and PRIMITIVE_PIECES. */
void encode_cycles(Encoding *encoding, const Primitive *primitive);

/* At most about so many literals. */
long long estimate_cycles(const Encoding *encoding, const Primitive *primitive);

#endif
