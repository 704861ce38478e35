#ifndef GRIDLAW_SOLVE_ENCODE_AT_MOST_ONE_H
#define GRIDLAW_SOLVE_ENCODE_AT_MOST_ONE_H

#include "solve/encode/methods.h"
#include "solve/sat/cnf.h"

void encode_at_most_one(Cnf *cnf, AmoMethod method, const int *literals, int count);

/* The method that AMO_BY_SIZE comes to. */
AmoMethod resolve_amo(AmoMethod method, int count);

#endif
