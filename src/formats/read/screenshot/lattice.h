/* Evenly spaced rows and columns of cells, fitted to patches that lie side by side. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_LATTICE_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_LATTICE_H

#include "formats/read/screenshot/patches.h"

enum { SMALLEST_BOARD = 3 };

/* Along each axis: where the first line is, how far apart lines are, and how many cells. */
typedef struct {
    double start[AXES], pitch[AXES];
    int count[AXES];
    int patch_count;
    bool is_askew; /* its patches lie too far from where they should */
} Lattice;

typedef VECTOR(Lattice) Lattices;

/* Each covers the rows and columns in which many of its patches lie. A board may be larger. */
Lattices fit_lattices(Scope *scope, Patches patches);

static inline int lattice_cells(const Lattice *lattice) {
    return lattice->count[AXIS_X] * lattice->count[AXIS_Y];
}

/* The pixel coordinate of a place that is measured in cells. */
static inline double lattice_at(const Lattice *lattice, Axis axis, double place) {
    return lattice->start[axis] + place * lattice->pitch[axis];
}

/* The index of the pixel nearest to a place that is measured in cells. */
int pixel_at(const Image *image, const Lattice *lattice, double x, double y);

#endif
