/* The groups of cells that a word after `each` stands for. */
#ifndef GRIDLAW_LANGUAGE_GROUND_GROUPS_H
#define GRIDLAW_LANGUAGE_GROUND_GROUPS_H

#include "language/ground/values.h"

typedef VECTOR(Group) Groups;

/* A hole has a group under `each cell` too, which is empty. */
Groups build_groups(Values *values, const Shape *shape);

#endif
