/* What the rules do with each kind of clue, which decides how a setter may use it. */
#ifndef GRIDLAW_REASON_GENERATE_ROLES_H
#define GRIDLAW_REASON_GENERATE_ROLES_H

#include "language/rules.h"

typedef struct {
    Statements statements; /* that run over it */
    /* A copy of one of those, cut down to "its value is large enough"; null if no test is an
     * equation with the value on one side. */
    const Statement *lower_bound;
    /* One that reads the value of a clue which it does not run over, or null. Such values cannot
     * be read off a solution one by one. */
    const Statement *entangling;
    bool has_value, is_number;
    bool is_fixture;     /* other rules ask where it stands, so it comes before the solution */
    bool stands_on_hole; /* it only looks around, and holes block the view */
    bool suits_pairs;    /* it speaks of two cells at most: the ends, or the extremes */
    bool has_viewpoint;  /* from the opposite side, it would say something else */
} ClueRole;

/* One for each kind. */
const ClueRole *find_roles(Scope *scope, const Rules *rules);

/* Whether a rule does more with regions than to count symbols, the same number in each. */
bool asks_shape_of_regions(const Statement *statement);

#endif
