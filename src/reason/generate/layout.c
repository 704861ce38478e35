#include "reason/generate/layout.h"

/* The cells around one, clockwise from above; those at even places share a side with it. */
enum { RING = 2 * SIDES };
static const int ring_rows[RING] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int ring_columns[RING] = {0, 1, 1, 1, 0, -1, -1, -1};

static int ring_cell(const Layout *layout, int cell, int place) {
    const int row = cell / layout->width + ring_rows[place];
    const int column = cell % layout->width + ring_columns[place];
    if (row < 0 || row >= layout->height || column < 0 || column >= layout->width)
        return OUTSIDE;
    return row * layout->width + column;
}

static int ring_region(const Layout *layout, int cell, int place) {
    const int other = ring_cell(layout, cell, place % RING);
    return other == OUTSIDE ? OUTSIDE : layout->regions[other];
}

int layout_beside(const Layout *layout, int cell, int side) {
    return ring_region(layout, cell, 2 * side);
}

int layout_contact(const Layout *layout, int cell, int region) {
    int contact = 0;
    for (int side = 0; side < SIDES; side++)
        contact += layout_beside(layout, cell, side) == region;
    return contact;
}

/* If the region's cells beside this one make a single arc of the ring, every path through this
 * one has a way round. Each arc has one last side, clockwise. */
bool layout_can_spare(const Layout *layout, int cell) {
    const int region = layout->regions[cell];
    int arcs = 0;
    for (int place = 0; place < RING; place += 2)
        arcs += ring_region(layout, cell, place) == region &&
                (ring_region(layout, cell, place + 1) != region ||
                 ring_region(layout, cell, place + 2) != region);
    return arcs == 1;
}

void layout_move(Layout *layout, int cell, int region) {
    if (layout->regions[cell] != OUTSIDE)
        layout->sizes[layout->regions[cell]]--;
    layout->regions[cell] = region;
    layout->sizes[region]++;
}

void layout_scatter(Scope *scope, Layout *layout, Random *random) {
    layout->regions = new_filled_ints(scope, layout->cell_count, OUTSIDE);
    layout->sizes = NEW_ARRAY(scope, int, layout->region_count);
    int *queue = shuffled_numbers(scope, random, layout->cell_count);
    int queued = layout->region_count;
    for (int region = 0; region < layout->region_count; region++)
        layout_move(layout, queue[region], region);
    for (int next = 0; next < queued; next++)
        for (int place = 0; place < RING; place += 2) {
            const int cell = ring_cell(layout, queue[next], place);
            if (cell == OUTSIDE || layout->regions[cell] != OUTSIDE)
                continue;
            layout_move(layout, cell, layout->regions[queue[next]]);
            queue[queued++] = cell;
        }
}
