/* From `least` to `most` of some literals are true. */
#ifndef GRIDLAW_SOLVE_ENCODE_CARDINALITY_H
#define GRIDLAW_SOLVE_ENCODE_CARDINALITY_H

#include "solve/encode/methods.h"
#include "solve/sat/cnf.h"

/* Any bounds are allowed. Literals may be constants, and one that is repeated counts each time. */
typedef struct {
    const int *literals;
    int count;
    int least, most;
    int condition; /* it need only hold if this does; TRUE_LITERAL for always */
} Cardinality;

void encode_cardinality(Cnf *cnf, Methods methods, Cardinality constraint);

/* About how many literals that would add to a formula. */
long long estimate_cardinality(Methods methods, int count, int least, int most);

#endif
