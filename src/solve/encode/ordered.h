/* The order encoding of numbers whose values may lie far apart, and sums of them. */
#ifndef GRIDLAW_SOLVE_ENCODE_ORDERED_H
#define GRIDLAW_SOLVE_ENCODE_ORDERED_H

#include "solve/encode/encoding.h"

typedef struct {
    int count;
    const long long *values; /* ascending */
    const int *steps;        /* "at least this value"; the first is true */
} Ordered;

/* The values of a sum that must be told apart. One beyond an end is forbidden, or reads as it. */
typedef struct {
    Range range;
    bool forbids_less, forbids_more;
} Window;

/* At most how many pairs of values its adders join, by halves. Each takes two clauses. */
double estimate_adders(const LinearBound *sum, Window window);

/* Two numbers whose sum is that of the addends, as far as the window shows. They are in `scope`. */
void split_sum(Scope *scope, Encoding *encoding, const LinearBound *sum, Window window,
               Ordered halves[2]);

/* Wherever the condition holds, their sum is at least the mark; or is below it. */
void imply_at_least(Cnf *cnf, int condition, const Ordered halves[2], long long mark);
void imply_below(Cnf *cnf, int condition, const Ordered halves[2], long long mark);

#endif
