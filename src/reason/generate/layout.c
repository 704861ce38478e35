/* Regions as they are grown and changed. */
#include "reason/generate/draft.h"

#include <stdlib.h>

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

/* Spreads the regions from random cells, without regard to their sizes. The fields before
 * `regions` must be set. */
static void layout_scatter(Scope *scope, Layout *layout, Random *random) {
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

uint64_t layout_hash(const Layout *layout) {
    uint64_t hash = 0;
    for (int cell = 0; cell < layout->cell_count; cell++)
        hash = hash_add(hash, (uint64_t)layout->regions[cell]);
    return hash;
}

/* Scattered regions trade cells along their borders, in a Metropolis walk. A trade costs more the
 * further it takes two regions from their quotas, and a little more if it lengthens the walls or
 * takes a region from the size that was drawn for it. So a surplus wanders from region to region
 * until it meets a lack, and regions come out compact and of many sizes, as setters draw them.
 * The arithmetic is in integers, to be the same on every machine. */

/* A trade that costs c is made with a chance of 2^-c. */
enum { MISFIT_COST = 6, WALL_COST = 1, SIZE_COST = 1, FEWEST_SWEEPS = 100, MOST_SWEEPS = 3000 };

typedef struct {
    Layout *layout;
    const Quota *quota;
    const int *solution;
    Random *random;
    int *held;   /* for each region and symbol */
    int *wishes; /* for each region, a size */
    int misfit;  /* over all regions */
} Growth;

static int distance(int amount, int least, int most) {
    return max_int(least - amount, 0) + max_int(amount - most, 0);
}

static int *held(const Growth *growth, int region, int symbol) {
    return &growth->held[region * growth->quota->symbol_count + symbol];
}

static int size_misfit(const Growth *growth, int region, int change) {
    const Layout *layout = growth->layout;
    return distance(layout->sizes[region] + change, layout->smallest, layout->largest);
}

static int symbol_misfit(const Growth *growth, int region, int symbol, int change) {
    return distance(*held(growth, region, symbol) + change, growth->quota->least[symbol],
                    growth->quota->most[symbol]);
}

/* If the region gained the cell, with a change of 1, or lost it, with -1. */
static int added_misfit(const Growth *growth, int region, int cell, int change) {
    const int added = size_misfit(growth, region, change) - size_misfit(growth, region, 0);
    if (!growth->solution)
        return added;
    return added + symbol_misfit(growth, region, growth->solution[cell], change) -
           symbol_misfit(growth, region, growth->solution[cell], 0);
}

static int added_shape_cost(const Growth *growth, int region, int cell, int change) {
    const int excess = growth->layout->sizes[region] - growth->wishes[region];
    return SIZE_COST * (abs(excess + change) - abs(excess)) -
           WALL_COST * change * layout_contact(growth->layout, cell, region);
}

static void try_trade(Growth *growth) {
    Layout *layout = growth->layout;
    const int cell = random_below(growth->random, layout->cell_count);
    const int from = layout->regions[cell];
    const int to = layout_beside(layout, cell, random_below(growth->random, SIDES));
    if (to == OUTSIDE || to == from || !layout_can_spare(layout, cell))
        return;
    const int misfit = added_misfit(growth, from, cell, -1) + added_misfit(growth, to, cell, 1);
    const int cost = MISFIT_COST * misfit + added_shape_cost(growth, from, cell, -1) +
                     added_shape_cost(growth, to, cell, 1);
    if (cost > 0 && random_below(growth->random, 1 << min_int(cost, 30)) != 0)
        return;
    layout_move(layout, cell, to);
    growth->misfit += misfit;
    if (growth->solution) {
        --*held(growth, from, growth->solution[cell]);
        ++*held(growth, to, growth->solution[cell]);
    }
}

static void take_stock(Growth *growth) {
    const Layout *layout = growth->layout;
    for (int cell = 0; growth->solution && cell < layout->cell_count; cell++)
        ++*held(growth, layout->regions[cell], growth->solution[cell]);
    for (int region = 0; region < layout->region_count; region++) {
        growth->misfit += size_misfit(growth, region, 0);
        for (int symbol = 0; growth->solution && symbol < growth->quota->symbol_count; symbol++)
            growth->misfit += symbol_misfit(growth, region, symbol, 0);
    }
}

/* The sum of the first `count` regions' weights, which rise like a power of their number. */
static long long weight_of_first(const Layout *layout, int count) {
    const long long part = 1024LL * count / layout->region_count;
    long long weight = part;
    for (int i = 0; i < layout->unevenness; i++)
        weight = i < 3 ? weight * part : weight * part / 1024; /* short of overflow */
    return weight;
}

/* Each region gets a base, and the rest of the grid is shared out by weight. */
static void make_wishes(Growth *growth) {
    const Layout *layout = growth->layout;
    const int count = layout->region_count, mean = layout->cell_count / count;
    const int base = min_int(mean, max_int(layout->smallest + 1, mean / 6));
    const long long rest = layout->cell_count - count * base, all = weight_of_first(layout, count);
    for (int region = 0; region < count; region++) {
        const long long share = rest * weight_of_first(layout, region + 1) / all -
                                rest * weight_of_first(layout, region) / all;
        growth->wishes[region] = min_int(base + (int)share, layout->largest);
    }
}

bool grow_regions(Scope *scope, Layout *layout, const Quota *quota, const int *solution,
                  Random *random) {
    Growth growth = {.layout = layout,
                     .quota = quota,
                     .solution = solution,
                     .random = random,
                     .held = NEW_ARRAY(scope, int, layout->region_count * quota->symbol_count),
                     .wishes = NEW_ARRAY(scope, int, layout->region_count)};
    layout_scatter(scope, layout, random);
    take_stock(&growth);
    make_wishes(&growth);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        check_stop(scope);
        for (int i = 0; i < layout->cell_count; i++) {
            if (growth.misfit == 0 && sweep >= FEWEST_SWEEPS)
                return true;
            try_trade(&growth);
        }
    }
    return false;
}
