/* Which clue an expression speaks of, and what else. */
#ifndef GRIDLAW_LANGUAGE_GROUND_CLUE_VALUES_H
#define GRIDLAW_LANGUAGE_GROUND_CLUE_VALUES_H

#include "language/ground/grounder.h"

/* A clue of that kind among whose cells the cell is, or null. */
const Clue *clue_at(Grounder *grounder, int kind, int cell);

/* The cells of each clue of that kind that has this one. */
CellLists clues_over(Grounder *grounder, int kind, int cell);

/* The clue of an EXPR_CELL_CLUE or EXPR_GROUP_CLUE; null if it is absent or bare. */
const Clue *valued_clue(Grounder *grounder, const Expr *expr, const Frame *frame);

/* `is_at_clue` says that the current cell there is that of the clue which the statement runs over.
 */
typedef void WordVisitor(void *data, const Expr *expr, bool is_at_clue);

/* Visits each word that is not known. `is_each` says that the group is the clue's own cells. */
void visit_words(const Expr *expr, bool is_each, WordVisitor *visit, void *data);

/* Whether a test uses the value of the clue that its statement runs over, which is of that kind. */
bool uses_own_clue(const Expr *test, int kind, bool is_each);

/* The same for the second clue of `each two`. */
bool uses_other_clue(const Expr *test, int kind);

/* Whether a test only adds up what its group's cells hold, wherever they lie. */
bool only_adds_up_symbols(const Expr *test);

#endif
