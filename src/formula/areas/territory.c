/* Breadth-first search from the root. A limit on the area's size ends it at that distance, and any
 * limit bars a cell that would pass it together with the root and its own certain neighbours. */
#include "formula/areas/territory.h"

#include <stdlib.h>

static Place place_at(const Territory *territory, int cell) {
    return cell == NO_SITE ? PLACE_RULED_OUT
                           : domains_place(territory->domains, cell, territory->symbol);
}

static void narrow_radius(Territory *territory) {
    FOR_EACH (const AreaFact, limit, *territory->limits) {
        if (!applies_to(limit, territory->symbol) || limit->least_weight == 0)
            continue;
        const long long size = limit->bounds.most / limit->least_weight;
        if (size - 1 <= territory->radius) {
            territory->radius = size > 0 ? (int)size - 1 : 0;
            territory->size_limit = limit;
        }
    }
}

static const AreaFact *barring_limit(const Territory *territory, int cell) {
    int company[2 + DIRECTIONS] = {territory->root, cell}, count = 2;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int other = cell_beside(territory->geometry, cell, direction);
        if (other != territory->root && place_at(territory, other) == PLACE_CERTAIN)
            company[count++] = other;
    }
    FOR_EACH (const AreaFact, limit, *territory->limits) {
        long long room = limit->bounds.most;
        for (int i = 0; i < count && room >= 0; i++)
            room -= limit->weights->operands[company[i]]->range.least;
        if (room < 0 && applies_to(limit, territory->symbol))
            return limit;
    }
    return NULL;
}

static void add_spot(Territory *territory, int cell, int distance) {
    const int width = territory->geometry->width;
    territory->nodes[cell] = territory->spots.count;
    PUSH(territory->scope, territory->spots, (Spot){cell / width, cell % width, distance});
}

/* Starts from the certain cells that are joined to the root, if a limit has to allow for them.
 * Returns how far the search may go from there. */
static int add_start(Territory *territory) {
    add_spot(territory, territory->root, 0);
    for (int i = 0; i < territory->spots.count && territory->size_limit; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(
                territory->geometry, spot_cell(territory, territory->spots.items[i]), direction);
            if (place_at(territory, other) == PLACE_CERTAIN && territory->nodes[other] == NO_NODE)
                add_spot(territory, other, 0);
        }
    return max_int(territory->radius - (territory->spots.count - 1), 0);
}

static void explore(Territory *territory) {
    const int reach = add_start(territory);
    for (int i = 0; i < territory->spots.count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Spot spot = territory->spots.items[i];
            const int cell = spot_cell(territory, spot);
            const int other = cell_beside(territory->geometry, cell, direction);
            if (place_at(territory, other) == PLACE_RULED_OUT || territory->nodes[other] != NO_NODE)
                continue;
            const bool is_far = spot.distance == reach;
            const AreaFact *limit =
                is_far ? territory->size_limit : barring_limit(territory, other);
            if (limit)
                PUSH(territory->scope, territory->exits, (Exit){cell, other, limit});
            else if (!is_far)
                add_spot(territory, other, spot.distance + 1);
        }
}

static int by_row(const void *a, const void *b) {
    const Spot *one = a, *other = b;
    return one->row != other->row ? one->row - other->row : one->column - other->column;
}

static int by_column(const void *a, const void *b) {
    const Spot *one = a, *other = b;
    return one->column != other->column ? one->column - other->column : one->row - other->row;
}

/* As a k-d tree, so that each part of a totalizer counts a compact patch of the grid. What the
 * solver learns about such a count is worth far more than about scattered cells. */
static void order_by_halves(Spot *spots, int count) {
    if (count < 3)
        return;
    Spot low = spots[0], high = spots[0];
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        low = (Spot){min_int(low.row, spot->row), min_int(low.column, spot->column), 0};
        high = (Spot){max_int(high.row, spot->row), max_int(high.column, spot->column), 0};
    }
    const bool is_tall = high.row - low.row > high.column - low.column;
    qsort(spots, (size_t)count, sizeof *spots, is_tall ? by_row : by_column);
    order_by_halves(spots, count / 2);
    order_by_halves(spots + count / 2, count - count / 2);
}

void find_territory(Territory *territory) {
    narrow_radius(territory);
    explore(territory);
    order_by_halves(territory->spots.items, territory->spots.count);
    for (int node = 0; node < territory->spots.count; node++)
        territory->nodes[spot_cell(territory, territory->spots.items[node])] = node;
}
