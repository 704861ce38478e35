/* What the rules do with each kind of clue, which decides how a setter may use it. */
#ifndef GRIDLAW_REASON_GENERATE_ROLES_H
#define GRIDLAW_REASON_GENERATE_ROLES_H

#include "language/rules.h"

typedef struct {
    Statements statements; /* that run over it, split */
    /* A copy of one of those, cut down to "its value is large enough"; null if no test is an
     * equation with the value on one side. */
    const Statement *lower_bound;
    /* One that reads the value of a clue which it does not run over, or null. Such values cannot
     * be read off a solution one by one. */
    const Statement *entangling;
    bool has_value, is_number;
    bool is_fixture;     /* other rules ask where it stands, so it comes before the solution */
    bool stands_on_hole; /* it only looks around, and holes block the view */
    bool suits_pairs;    /* it speaks only of the ends or extremes, or compares the two */
    bool has_viewpoint;  /* from the opposite side, it would say something else */
    unsigned sides;      /* a bit for each Direction in which it looks along one ray */
} ClueRole;

/* One for each kind. It may replace the rules by plainer ones that say the same of any draft. */
const ClueRole *find_roles(Scope *scope, const Rules **rules);

/* The same rules, each with one word after `each` and one test, however they were put together. */
Statements split_statements(Scope *scope, Statements statements);

typedef enum {
    IGNORES_REGIONS,
    MAY_ONLY_COUNT, /* it adds up what their cells hold; the formula tells if that is a count */
    ASKS_SHAPE,
} RegionUse;

/* Of a statement that was split. */
RegionUse use_of_regions(const Statement *part);

#endif
