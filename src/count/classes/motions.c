#include "count/classes/motions.h"

typedef struct {
    const char *name;
    Isometry turn;
    bool is_repeat; /* a quarter turn makes it conjugate to the one before, or its inverse */
} Shape;

static const Shape shapes[] = {
    {"a quarter turn", {true, false, true}, false},
    {"a quarter turn back", {true, true, false}, true},
    {"a half turn", {false, true, true}, false},
    {"swapping left and right", {false, false, true}, false},
    {"swapping top and bottom", {false, true, false}, true},
    {"mirroring in the main diagonal", {true, false, false}, false},
    {"mirroring in the other diagonal", {true, true, true}, true},
};

static bool is_mirror(const Shape *shape) {
    return shape->turn.swaps_sides ^ shape->turn.reverses_rows ^ shape->turn.reverses_columns;
}

/* Null if it does not keep the grid's shape. */
static const int *images_under(Scope *scope, const Model *model, const Shape *shape) {
    const Geometry *geometry = &model->geometry;
    if (shape->turn.swaps_sides &&
        (model->height != model->width || geometry->wraps_rows != geometry->wraps_columns))
        return NULL;
    int *images = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++) {
        const int image = images[site] = turned_site(geometry, shape->turn, site);
        if (image == NO_SITE ||
            (site_given(model, site) == HOLE) != (site_given(model, image) == HOLE))
            return NULL;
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
            PUSH(scope, motions, (Motion){shape->name, shape->turn.swaps_sides, images, 1});
    }
    return motions;
}
