/* A model as the counting engines see it: its normal form, and what follows from that at once. */
#ifndef GRIDLAW_COUNT_PROBLEM_H
#define GRIDLAW_COUNT_PROBLEM_H

#include "count/profile.h"
#include "formula/domains.h"

#include <stdint.h>

typedef struct {
    const Model *model;
    Tallies tallies;
    Domains domains;
    Tallies open; /* what the domains leave of the tallies */
    Measures measures;
    Side rows, columns;
    bool only_lines; /* the profiles say all that the tallies say */
    bool impossible; /* that is plain already; the domains then mean nothing */
} Problem;

const Problem *problem_new(Scope *scope, const Model *model);

/* The same for two problems only if they have the same solutions, barring an accident. */
uint64_t problem_fingerprint(const Problem *problem);

#endif
