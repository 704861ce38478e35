/* The groups of cells that a word such as `row` or `knight` stands for. */
#ifndef GRIDLAW_GROUND_GROUPS_H
#define GRIDLAW_GROUND_GROUPS_H

#include "ground/values.h"
#include "model/model.h"

typedef VECTOR(Group) Groups;

typedef struct {
    long long groups, cells;
} ShapeSize;

/* Upper bounds, found without building anything. Fails if the shape does not suit the grid. */
ShapeSize measure_shape(Values *values, const Shape *shape);

/* The shape must have been measured. */
Groups build_groups(Values *values, const Shape *shape);

#endif
