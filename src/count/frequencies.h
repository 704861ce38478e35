/* How many solutions have each value of a number. */
#ifndef GRIDLAW_COUNT_FREQUENCIES_H
#define GRIDLAW_COUNT_FREQUENCIES_H

#include "base/table.h"
#include "base/vector.h"

typedef struct {
    long long value;
    mpz_ptr count;
} Frequency;

/* A zeroed one is empty. Every addition to it must name the same scope. */
typedef struct {
    VECTOR(Frequency) list;
    Table places; /* in the list, by value */
} Frequencies;

void add_frequency(Scope *scope, Frequencies *frequencies, long long value, mpz_srcptr count);
void add_frequencies(Scope *scope, Frequencies *sum, const Frequencies *more);

/* By ascending value. Nothing may be added afterwards. */
void sort_frequencies(Frequencies *frequencies);

#endif
