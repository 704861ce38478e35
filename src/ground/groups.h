/* The groups of cells that a word after `each` stands for. */
#ifndef GRIDLAW_GROUND_GROUPS_H
#define GRIDLAW_GROUND_GROUPS_H

#include "ground/values.h"

typedef VECTOR(Group) Groups;

/* A hole has a group under `each cell` too, which is empty. */
Groups build_groups(Values *values, const Shape *shape);

#endif
