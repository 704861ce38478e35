/* A few constraints as a model of their own, so that encoding them costs nothing for the rest of
 * the grid. */
#ifndef GRIDLAW_REASON_DEDUCE_EXCERPT_H
#define GRIDLAW_REASON_DEDUCE_EXCERPT_H

#include "reason/deduce/theory.h"

typedef struct {
    const Model *model; /* no site of the constraints has a given */
    Ints sites;         /* of the constraints, ascending, without those that have no variables */
    int *own_sites;     /* for each of those, what it is in the excerpt */
} Excerpt;

/* The constraints are of one premise, and have no areas in them. */
Excerpt excerpt_new(Scope *scope, const Theory *theory, Constraints constraints);

#endif
