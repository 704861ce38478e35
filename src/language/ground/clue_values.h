/* Which clue an expression speaks of. */
#ifndef GRIDLAW_LANGUAGE_GROUND_CLUE_VALUES_H
#define GRIDLAW_LANGUAGE_GROUND_CLUE_VALUES_H

#include "language/ground/grounder.h"

/* A clue of that kind among whose cells the cell is, or null. */
const Clue *clue_at(Grounder *grounder, int kind, int cell);

/* The clue of an EXPR_CELL_CLUE or EXPR_GROUP_CLUE; null if it is absent or bare. */
const Clue *valued_clue(Grounder *grounder, const Expr *expr, const Frame *frame);

/* Whether a test uses the value of the clue that its statement runs over, which is of that kind.
 * `is_each` says that the group is the clue's own cells. */
bool uses_own_clue(const Expr *test, int kind, bool is_each);

#endif
