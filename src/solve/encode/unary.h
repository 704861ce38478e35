/* Numbers in unary, from which both counters are built. */
#ifndef GRIDLAW_SOLVE_ENCODE_UNARY_H
#define GRIDLAW_SOLVE_ENCODE_UNARY_H

#include "solve/encode/methods.h"
#include "solve/sat/cnf.h"

/* A number known to lie from `least` to `most`, with a literal for each step between. */
typedef struct {
    int least, most;
    const int *steps;
} Unary;

/* What a sum must be. With `saturate`, a sum above `most` is allowed, and reads as `most`. */
typedef struct {
    int least, most;
    bool saturate;
} SumBounds;

/* The literal must outlive the number. */
Unary unary_of_literal(const int *literal);

/* The literal that says that the number is at least `value`. */
int unary_at_least(Unary number, int value);

/* Says that two numbers add up to a third, which can take their sum. */
void unary_link(Cnf *cnf, Unary a, Unary b, Unary sum, bool saturate);

/* The sum of two numbers, held to the bounds. */
Unary unary_add(Cnf *cnf, Unary a, Unary b, SumBounds bounds);

/* The sum of many: one by one for a sequential counter, or by halves for a totalizer. */
Unary unary_sum(Cnf *cnf, CardinalityMethod method, const Unary *terms, int count,
                SumBounds bounds);

#endif
