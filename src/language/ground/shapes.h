/* The sizes of the groups that `each` names, found without building any. */
#ifndef GRIDLAW_LANGUAGE_GROUND_SHAPES_H
#define GRIDLAW_LANGUAGE_GROUND_SHAPES_H

#include "language/ground/values.h"

/* Rectangles of one size, placed at every multiple of a stride. */
typedef struct {
    GroupKind kind;
    Offset size, stride;
} Rectangles;

/* How many families of rectangles make up the shape: 0 if it is not made of them. */
int rectangles_of(Values *values, const Shape *shape, Rectangles families[2]);

/* How many rows and columns of them there are. */
Offset placements(Values *values, const Shape *shape, const Rectangles *family);

typedef struct {
    long long groups, cells;
} ShapeSize;

/* Upper bounds. Fails if the shape does not suit the grid. */
ShapeSize measure_shape(Values *values, const Shape *shape);

#endif
