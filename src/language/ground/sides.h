/* Sides as values. A side is a number: a Direction, or after those one of the four diagonals, which
 * only a clue can point along. */
#ifndef GRIDLAW_LANGUAGE_GROUND_SIDES_H
#define GRIDLAW_LANGUAGE_GROUND_SIDES_H

#include "language/ground/grounder.h"

enum { WAYS = 8 };

extern const Offset way_offsets[WAYS];

/* For each way, the condition that the side has it as its value. */
typedef struct {
    const Term *is[WAYS], *has_value;
} Side;

Side ground_side(Grounder *grounder, const Expr *expr, const Frame *frame);

/* That at least one line runs at a site, which may be NO_SITE. */
const Term *has_line(Grounder *grounder, int site);

#endif
