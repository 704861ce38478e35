#include "count/classes/motions.h"

/* First the sides are swapped, and then the rows or the columns are reversed. */
typedef struct {
    const char *name;
    bool swaps_sides, reverses_rows, reverses_columns;
    bool is_repeat; /* a quarter turn makes it conjugate to the one before, or its inverse */
} Shape;

static const Shape shapes[] = {
    {"a quarter turn", true, false, true, false},
    {"a quarter turn back", true, true, false, true},
    {"a half turn", false, true, true, false},
    {"swapping left and right", false, false, true, false},
    {"swapping top and bottom", false, true, false, true},
    {"mirroring in the main diagonal", true, false, false, false},
    {"mirroring in the other diagonal", true, true, true, true},
};

static bool is_mirror(const Shape *shape) {
    return shape->swaps_sides ^ shape->reverses_rows ^ shape->reverses_columns;
}

static int moved_cell(const Geometry *geometry, const Shape *shape, int cell) {
    const int width = geometry->width;
    const int row = shape->swaps_sides ? cell % width : cell / width;
    const int column = shape->swaps_sides ? cell / width : cell % width;
    return (shape->reverses_rows ? geometry->height - 1 - row : row) * width +
           (shape->reverses_columns ? width - 1 - column : column);
}

static Direction moved_direction(const Shape *shape, Direction direction) {
    const Offset offset = direction_offset(direction);
    const int down = shape->swaps_sides ? offset.columns : offset.rows;
    const int right = shape->swaps_sides ? offset.rows : offset.columns;
    if (down != 0)
        return (down > 0) != shape->reverses_rows ? DIRECTION_DOWN : DIRECTION_UP;
    return (right > 0) != shape->reverses_columns ? DIRECTION_RIGHT : DIRECTION_LEFT;
}

/* Null if it does not keep the grid's shape. */
static const int *images_under(Scope *scope, const Model *model, const Shape *shape) {
    const Geometry *geometry = &model->geometry;
    if (shape->swaps_sides &&
        (model->height != model->width || geometry->wraps_rows != geometry->wraps_columns))
        return NULL;
    int *images = NEW_ARRAY(scope, int, model->site_count);
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int image = images[cell] = moved_cell(geometry, shape, cell);
        if ((site_given(model, cell) == HOLE) != (site_given(model, image) == HOLE))
            return NULL;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int edge = edge_of_cell(geometry, cell, direction);
            if (edge != NO_SITE)
                images[edge] = edge_of_cell(geometry, image, moved_direction(shape, direction));
        }
    }
    return images;
}

Motions list_motions(Scope *scope, const Model *model, bool with_mirrors) {
    const bool turns_by_quarters = images_under(scope, model, &shapes[0]);
    Motions motions = {0};
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        const int *images =
            with_mirrors || !is_mirror(shape) ? images_under(scope, model, shape) : NULL;
        if (images && shape->is_repeat && turns_by_quarters && motions.count > 0)
            motions.items[motions.count - 1].conjugates++;
        else if (images)
            PUSH(scope, motions, (Motion){shape->name, shape->swaps_sides, images, 1});
    }
    return motions;
}
