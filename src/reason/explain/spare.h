/* The givens that a puzzle could do without. */
#ifndef GRIDLAW_REASON_EXPLAIN_SPARE_H
#define GRIDLAW_REASON_EXPLAIN_SPARE_H

#include "reason/deduce/theory.h"

typedef struct {
    Ints alone;    /* without any one of these, the solution is still unique */
    Ints together; /* and so it is without all of these */
} SpareGivens;

/* The model must have exactly one solution. No other given can go after those that go together,
 * unless showing that it can takes more than a fixed amount of work. */
SpareGivens find_spare_givens(Scope *scope, const Theory *theory);

#endif
