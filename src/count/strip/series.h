/* The counts of an empty puzzle as one setting rises, where that only lengthens the grid. */
#ifndef GRIDLAW_COUNT_STRIP_SERIES_H
#define GRIDLAW_COUNT_STRIP_SERIES_H

#include "count/count.h"
#include "language/rules.h"

typedef struct {
    const Rules *rules;
    Settings settings;
    const char *name; /* of the one that rises */
    long long last;   /* its highest value; a short series is not worth a strip */
    unsigned up_to;   /* 0 or UP_TO_SYMBOLS */
    bool is_alone;    /* that term is the only one, and so needs a strip only if it is no grid */
} SeriesPlan;

typedef struct Series Series;

/* The work waits for the first term that needs it, and stays in `scope`. */
Series *series_new(Scope *scope, SeriesPlan plan);

/* Null if the term for those settings must be counted by itself, as the first few must. Otherwise
 * it sets the count, and returns an outline: a model with only its size and parameters. */
const Model *series_term(Scope *scope, Series *series, const Settings *settings, mpz_ptr count);

/* From `*start` on, the terms obey some recurrence of this order; or it is negative. */
long long series_order(Series *series, long long *start);

/* ---- recurrence.c ---- */

typedef VECTOR(mpz_ptr) Bigs;

/* The generating function of some terms, as polynomials from the constant up, with no 0 at the top.
 * The denominator starts with 1, and every term from the `length`th on follows from it. */
typedef struct {
    Bigs numerator, denominator;
    int length;
} Recurrence;

/* The shortest, with whole coefficients. False unless it leaves a term to spare: any 2 L numbers
 * have one of length L. */
bool find_recurrence(Scope *scope, Bigs terms, Recurrence *found);

#endif
