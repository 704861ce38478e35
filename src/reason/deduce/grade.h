/* How hard a puzzle is for a person. */
#ifndef GRIDLAW_REASON_DEDUCE_GRADE_H
#define GRIDLAW_REASON_DEDUCE_GRADE_H

#include "model/model.h"

typedef enum { GRADE_EASY = 1, GRADE_MEDIUM, GRADE_HARD } Grade;

/* The grade of the hardest step on the easiest path, as `explain` gives it. The model must have
 * exactly this one solution. */
Grade grade_puzzle(Scope *scope, const Model *model, const int *solution);

#endif
