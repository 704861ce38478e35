/* The turns and mirrors of a grid. */
#ifndef GRIDLAW_COUNT_CLASSES_MOTIONS_H
#define GRIDLAW_COUNT_CLASSES_MOTIONS_H

#include "model/image.h"

typedef VECTOR(Motion) Motions;

/* Those that keep the grid's size, wrapping and holes, but for staying put: one of each conjugacy
 * class. Together they generate their group. */
Motions list_motions(Scope *scope, const Model *model, bool with_mirrors);

#endif
