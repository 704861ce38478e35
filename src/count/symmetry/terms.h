/* The terms of inclusion-exclusion over the columns: one for each way to gather them into blocks,
 * up to swaps within a kind. For columns all of one kind these are the integer partitions. */
#ifndef GRIDLAW_COUNT_SYMMETRY_TERMS_H
#define GRIDLAW_COUNT_SYMMETRY_TERMS_H

#include "count/symmetry/partitions.h"

typedef struct {
    const int *blocks; /* equal ones are adjacent */
    int size;
    int number;  /* in the order of discovery */
    double cost; /* a guess, in arbitrary units */
} Summand;

typedef VECTOR(Summand) Summands;

/* The costliest first. `needs` is about how many needs one column can have at one node. */
Summands list_terms(Scope *scope, Job *job, const Merging *columns, double needs);

/* The sum of the Moebius weights of the partitions that the term stands for. */
void term_coefficient(Scope *scope, mpz_ptr coefficient, const Merging *columns,
                      const Summand *term);

#endif
