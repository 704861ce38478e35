/* A model as the counting engines see it: its normal form, and what follows from that at once. */
#ifndef GRIDLAW_COUNT_PROBLEM_H
#define GRIDLAW_COUNT_PROBLEM_H

#include "formula/domains.h"

#include <stdint.h>

typedef struct {
    int least, most;
} Bounds;

/* All that the rules ask of one row or column by itself. */
typedef struct {
    int *givens;
    Bounds *bounds; /* for each symbol */
} Profile;

/* The rows, or the columns. */
typedef struct {
    Lines lines;
    bool kept_apart; /* the tallies alone let no two be equal */
    bool distinct;   /* they must differ, and are not kept apart */
    Profile *profiles;
} Side;

typedef struct {
    const Model *model;
    Tallies tallies;
    Domains domains;
    Tallies open; /* what the domains leave of the tallies */
    /* In profiles a hole is a given of one more symbol, of which its lines have no room for more.
     */
    int profile_symbols;
    Side rows, columns;
    bool only_lines; /* the profiles say all that the tallies say */
    bool impossible; /* that is plain already; the domains then mean nothing */
} Problem;

const Problem *problem_new(Scope *scope, const Model *model);

/* The same for two problems only if they have the same solutions, barring an accident. */
uint64_t problem_fingerprint(const Problem *problem);

/* Holes count as givens. */
int given_count(const Side *side, int line);
bool same_profile(const Profile *a, const Profile *b, int length, int symbols);

/* Narrows each symbol's bounds by the fact that they add up to `size`. False if they cannot. */
bool tighten_bounds(Bounds *bounds, int symbols, int size);

#endif
