/* A bound on a sum, by the encoding that its shape calls for. */
#ifndef GRIDLAW_SOLVE_ENCODE_LINEAR_H
#define GRIDLAW_SOLVE_ENCODE_LINEAR_H

#include "solve/encode/encoding.h"
#include "solve/sat/inequalities.h"

void encode_linear(Encoding *encoding, const Primitive *primitive);

/* The one that suits every shape. */
void encode_with_adders(Encoding *encoding, const Primitive *primitive);

/* Their sum times `sign`, over the variables of the clauses. */
WeightedSum weigh_addends(Encoding *encoding, const Addend *addends, int count, int sign);

#endif
