/* The groups of cells that a word after `each` stands for. */
#ifndef GRIDLAW_LANGUAGE_GROUND_GROUPS_H
#define GRIDLAW_LANGUAGE_GROUND_GROUPS_H

#include "language/ground/values.h"

typedef VECTOR(Group) Groups;

typedef struct {
    long long groups, cells;
} GroupsSize;

/* Upper bounds, found without building any. Fails if the word does not suit the grid. */
GroupsSize measure_groups(Values *values, const Expr *word);

/* A hole has a group under `each cell` too, which is empty. Any `where` is left to
 * selection.h. */
Groups build_groups(Values *values, const Expr *word);

#endif
