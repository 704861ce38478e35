/* The encoder of PRIMITIVE_AREA_FACTS. */
#ifndef GRIDLAW_SOLVE_ENCODE_AREA_CUTS_H
#define GRIDLAW_SOLVE_ENCODE_AREA_CUTS_H

#include "solve/encode/encoding.h"

void encode_area_facts(Encoding *encoding, const Primitive *primitive);

#endif
