/* Whole rows and columns compared with each other. */
#ifndef GRIDLAW_ENCODE_DISTINCT_H
#define GRIDLAW_ENCODE_DISTINCT_H

#include "encode/encode.h"

/* The model's `distinct`, and the order of the ordered rows. */
void encode_lines(Encoding *encoding, const Ints *ordered_rows);

long long estimate_distinct_lines(const Model *model);

#endif
