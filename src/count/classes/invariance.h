/* The proof that a motion takes solutions to solutions. */
#ifndef GRIDLAW_COUNT_CLASSES_INVARIANCE_H
#define GRIDLAW_COUNT_CLASSES_INVARIANCE_H

#include "count/classes/motions.h"

/* Null if every motion is shown to keep the solutions, their objective and the number `by`, which
 * may be null. Otherwise, what stands in the way. */
const char *find_asymmetry(Scope *scope, const Model *model, const Motions *motions,
                           const Term *by);

#endif
