/* One term of the symmetry engine: the fillings of the grid in which the term's blocks of columns
 * are equal, by dynamic programming down the rows over multisets of column needs. */
#ifndef GRIDLAW_COUNT_SYMMETRY_MULTISETS_H
#define GRIDLAW_COUNT_SYMMETRY_MULTISETS_H

#include "count/symmetry/needs.h"
#include "count/symmetry/terms.h"

/* What all the terms share. */
typedef struct {
    Job *job;
    Merging rows, columns;
    Needs needs;
    const Word *binomials;
    int limbs;           /* enough for any term or slice of one, with its sign */
    Word **coefficients; /* for each node of the rows, those of its edges */
} Margins;

/* The slices of a term add up to it. `share` is its part of the progress bar. */
void count_term(Scope *scope, const Margins *margins, const Summand *term, Shard slice,
                double share, mpz_ptr count);

#endif
