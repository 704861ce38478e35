/* Pictures lie on a lattice twice as fine as the grid. Its spots are the corners of cells (both
 * coordinates even), the cells (both odd) and the gaps between cells, the rim included. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_SPOTS_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_SPOTS_H

#include "model/model.h"

typedef struct {
    int y, x;
} Spot;

static inline int count_spots(const Model *model) {
    return (2 * model->height + 1) * (2 * model->width + 1);
}

static inline int spot_index(const Model *model, Spot spot) {
    return spot.y * (2 * model->width + 1) + spot.x;
}

static inline Spot spot_at(const Model *model, int index) {
    return (Spot){index / (2 * model->width + 1), index % (2 * model->width + 1)};
}

static inline Spot spot_of_cell(const Model *model, int cell) {
    return (Spot){cell / model->width * 2 + 1, cell % model->width * 2 + 1};
}

static inline Spot spot_beside(Spot spot, int direction) {
    const Offset offset = direction_offset((Direction)direction);
    return (Spot){spot.y + offset.rows, spot.x + offset.columns};
}

static inline bool is_on_lattice(const Model *model, Spot spot) {
    return spot.y >= 0 && spot.y <= 2 * model->height && spot.x >= 0 && spot.x <= 2 * model->width;
}

static inline bool is_gap(Spot spot) {
    return (spot.y + spot.x) % 2 != 0;
}

static inline bool is_corner(Spot spot) {
    return spot.y % 2 == 0 && spot.x % 2 == 0;
}

/* The cell at the spot, or else the one below it or to its right; or NO_SITE. */
static inline int cell_of_spot(const Model *model, Spot spot) {
    const bool is_inside =
        spot.y >= 0 && spot.y < 2 * model->height && spot.x >= 0 && spot.x < 2 * model->width;
    return is_inside ? spot.y / 2 * model->width + spot.x / 2 : NO_SITE;
}

/* The cells on either side of a gap; NO_SITE outside. */
static inline Pair cells_of_gap(const Model *model, Spot gap) {
    const Spot before = spot_beside(gap, gap.y % 2 ? DIRECTION_LEFT : DIRECTION_UP);
    return (Pair){cell_of_spot(model, before), cell_of_spot(model, gap)};
}

/* The first or second of the corners that a gap lies between, or of the cells that it parts. */
static inline Spot end_of_gap(Spot gap, bool is_across, int end) {
    const int step = end ? 1 : -1;
    return gap.y % 2 == is_across ? (Spot){gap.y, gap.x + step} : (Spot){gap.y + step, gap.x};
}

#endif
