/* The patches of even lightness in a picture that are shaped like a cell. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_PATCHES_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_PATCHES_H

#include "base/vector.h"
#include "formats/read/screenshot/image.h"

typedef enum { AXIS_X, AXIS_Y, AXES } Axis;

/* Of its bounding box, in pixels. */
typedef struct {
    double centre[AXES];
    int size;
} Patch;

typedef VECTOR(Patch) Patches;

/* A patch ends where the lightness changes by more than `contrast` within two pixels. It may have
 * holes, as a marked cell has. They are in the order of their tops. */
Patches find_square_patches(Scope *scope, const Image *image, int contrast);

/* Whether two lengths could both be a cell's side, which thick borders shorten. */
static inline bool are_like_sizes(int first, int second) {
    return 5 * max_int(first, second) <= 7 * min_int(first, second);
}

#endif
