/* Terms, moved with the grid. */
#ifndef GRIDLAW_COUNT_CLASSES_IMAGE_H
#define GRIDLAW_COUNT_CLASSES_IMAGE_H

#include "count/classes/motions.h"

typedef struct {
    Scope *scope;
    const Model *model;
    const Motion *motion;
    const Term **known; /* by term, of those that there were at the start */
} Mover;

Mover mover_new(Scope *scope, const Model *model, const Motion *motion);

/* The term that says of each site's image what this one says of the site. Null if it has an
 * operator that is not known here. */
const Term *term_image(const Mover *mover, const Term *term);

/* Whether it can only be the whole test of a constraint, and so has no literal. */
bool stands_alone(const Term *term);

#endif
