/* A grid divided into connected regions, which change a cell at a time. */
#ifndef GRIDLAW_REASON_GENERATE_LAYOUT_H
#define GRIDLAW_REASON_GENERATE_LAYOUT_H

#include "base/random.h"
#include "base/vector.h"

typedef struct {
    int height, width, cell_count;
    int region_count;
    int smallest, largest; /* the sizes that regions are to have */
    int unevenness;        /* of those sizes, from 0 up */
    int *regions;          /* for each cell */
    int *sizes;            /* for each region */
} Layout;

enum { SIDES = 4, OUTSIDE = -1 };

/* Spreads the regions from random cells, without regard to their sizes. The fields before
 * `regions` must be set. */
void layout_scatter(Scope *scope, Layout *layout, Random *random);

/* The region across one of a cell's sides, or OUTSIDE. */
int layout_beside(const Layout *layout, int cell, int side);

/* How many of the cell's sides the region touches. */
int layout_contact(const Layout *layout, int cell, int region);

/* Whether the cell's region would surely stay in one piece without it. */
bool layout_can_spare(const Layout *layout, int cell);

void layout_move(Layout *layout, int cell, int region);

#endif
