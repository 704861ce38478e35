/* A component is a joined set of cells that are certain to hold the symbol. It is part of one area,
 * so the bounds of all its cells apply to it, and it can grow only into cells that keep it within
 * them. So a cell beside it that would not is ruled out; if it has too little, and one way out, it
 * takes that; and an area that needs some weight must be one that a weighted component can reach.
 */
#include "formula/areas/growth.h"

#include <string.h>

enum { NO_COMPONENT = -1 };

typedef struct {
    int first, end; /* its cells, in `members` */
    int sums[MOST_MEASURES];
    Pair bounds[MOST_MEASURES];
} Component;

struct Growth {
    Narrowing *narrowing;
    Measures measures;
    /* For the symbol in hand. */
    int symbol;
    VECTOR(Component) components;
    int *component_of, *members;
    unsigned char *supplied; /* for each cell, a bit for each measure whose weight can reach it */
    unsigned far_reaching;   /* a bit for each measure whose weight may reach any cell */
    /* For the component in hand. */
    int *queue, *visitors;
};

static void add_cell(const Growth *growth, Component *component, int cell) {
    growth->component_of[cell] = growth->components.count;
    growth->members[component->end++] = cell;
    for (int i = 0; i < growth->measures.count; i++) {
        component->sums[i] += growth->measures.items[i].weights[cell];
        component->bounds[i] = common_bounds(
            component->bounds[i], *measure_bounds(&growth->measures, i, cell, growth->symbol));
    }
}

static void find_components(Growth *growth) {
    const Narrowing *narrowing = growth->narrowing;
    const int count = narrowing->grid.count;
    for (int cell = 0; cell < count; cell++)
        growth->component_of[cell] = growth->visitors[cell] = NO_COMPONENT;
    growth->components.count = 0;
    for (int cell = 0, used = 0; cell < count; cell++) {
        if (place_of(narrowing, cell, growth->symbol) != PLACE_CERTAIN ||
            growth->component_of[cell] != NO_COMPONENT)
            continue;
        Component component = {.first = used, .end = used};
        for (int i = 0; i < growth->measures.count; i++)
            component.bounds[i] = (Pair){0, MOST_TOTAL};
        add_cell(growth, &component, cell);
        for (; used < component.end; used++)
            FOR_NEIGHBOURS (other, &narrowing->grid, growth->members[used])
                if (place_of(narrowing, *other, growth->symbol) == PLACE_CERTAIN &&
                    growth->component_of[*other] == NO_COMPONENT)
                    add_cell(growth, &component, *other);
        PUSH(narrowing->scope, growth->components, component);
    }
}

/* Whether the component can take an open cell, and with it the other components beside that. */
static bool can_take(const Growth *growth, int index, int cell) {
    const Component *components = growth->components.items;
    int joined[1 + DIRECTIONS] = {index}, count = 1;
    FOR_NEIGHBOURS (other, &growth->narrowing->grid, cell) {
        int known = 0;
        joined[count] = growth->component_of[*other];
        while (joined[known] != joined[count])
            known++;
        count += known == count && joined[count] != NO_COMPONENT;
    }
    for (int i = 0; i < growth->measures.count; i++) {
        Pair bounds = *measure_bounds(&growth->measures, i, cell, growth->symbol);
        int sum = growth->measures.items[i].weights[cell];
        for (int j = 0; j < count; j++) {
            sum += components[joined[j]].sums[i];
            bounds = common_bounds(bounds, components[joined[j]].bounds[i]);
        }
        if (max_int(sum, bounds.first) > bounds.second)
            return false;
    }
    return true;
}

/* How many more cells it can take, or MOST_TOTAL. */
static int room_of(const Growth *growth, const Component *component) {
    int room = MOST_TOTAL;
    for (int i = 0; i < growth->measures.count; i++) {
        const int spare = component->bounds[i].second - component->sums[i];
        if (spare < 0)
            return -1;
        if (growth->measures.items[i].least_weight > 0 && component->bounds[i].second < MOST_TOTAL)
            room = min_int(room, spare / growth->measures.items[i].least_weight);
    }
    return room;
}

/* Adds the cells one step beyond those from `first` on, and returns the new length of the queue. */
static int take_step(Growth *growth, int index, int first, int end, bool is_first_step) {
    Narrowing *narrowing = growth->narrowing;
    int length = end;
    for (int i = first; i < end; i++)
        FOR_NEIGHBOURS (other, &narrowing->grid, growth->queue[i]) {
            const Place place = place_of(narrowing, *other, growth->symbol);
            if (place == PLACE_RULED_OUT || growth->visitors[*other] == index)
                continue;
            growth->visitors[*other] = index;
            if (place == PLACE_CERTAIN || can_take(growth, index, *other))
                growth->queue[length++] = *other;
            else if (is_first_step)
                conclude(narrowing, *other, growth->symbol, false);
        }
    narrowing->steps += end - first;
    return length;
}

/* Lists the cells that it may come to hold, and returns how many; or -1 if they are unlimited. */
static int find_reach(Growth *growth, int index, int room, bool must_grow) {
    const Component *component = &growth->components.items[index];
    int first = component->end - component->first;
    for (int i = 0; i < first; i++)
        growth->visitors[growth->queue[i] = growth->members[component->first + i]] = index;
    int end = take_step(growth, index, 0, first, true);
    if (must_grow && end == first + 1)
        conclude(growth->narrowing, growth->queue[first], growth->symbol, true);
    for (int steps = 1; steps < room && first < end; steps++) {
        if (room == MOST_TOTAL)
            return -1;
        const int next = take_step(growth, index, first, end, false);
        first = end;
        end = next;
    }
    return end;
}

/* False if it cannot come within its bounds. */
static bool grow(Growth *growth, int index) {
    const Component *component = &growth->components.items[index];
    const int room = room_of(growth, component);
    unsigned weighted = 0, wanting = 0;
    for (int i = 0; i < growth->measures.count; i++) {
        weighted |= (unsigned)(component->sums[i] > 0) << i;
        wanting |= (unsigned)(component->sums[i] < component->bounds[i].first) << i;
    }
    const int reach = find_reach(growth, index, room, wanting != 0);
    growth->far_reaching |= reach < 0 ? weighted : 0;
    for (int j = 0; j < reach; j++)
        growth->supplied[growth->queue[j]] |= (unsigned char)weighted;
    for (int i = 0; i < growth->measures.count && reach >= 0; i++) {
        int sum = 0;
        for (int j = 0; j < reach && wanting >> i & 1; j++)
            sum += growth->measures.items[i].weights[growth->queue[j]];
        if (wanting >> i & 1 && sum < component->bounds[i].first)
            return false;
    }
    return room >= 0;
}

static void clear_unsupplied(Growth *growth, int measure) {
    Narrowing *narrowing = growth->narrowing;
    const int count = narrowing->grid.count, symbol = growth->symbol;
    if (growth->far_reaching >> measure & 1)
        return;
    for (int cell = 0; cell < count; cell++)
        if (growth->measures.items[measure].weights[cell] > 0 &&
            place_of(narrowing, cell, symbol) == PLACE_OPEN)
            return;
    for (int cell = 0; cell < count; cell++)
        if (!(growth->supplied[cell] >> measure & 1) &&
            place_of(narrowing, cell, symbol) != PLACE_RULED_OUT &&
            measure_bounds(&growth->measures, measure, cell, symbol)->first > 0)
            conclude(narrowing, cell, symbol, false);
}

void infer_growth(Growth *growth, int symbol) {
    Narrowing *narrowing = growth->narrowing;
    if (!growth->measures.is_bounded[symbol])
        return;
    growth->symbol = symbol;
    growth->far_reaching = 0;
    narrowing->steps += narrowing->grid.count;
    memset(growth->supplied, 0, (size_t)narrowing->grid.count);
    find_components(growth);
    for (int index = 0; index < growth->components.count; index++)
        if (!grow(growth, index)) {
            conclude(narrowing, growth->members[growth->components.items[index].first], symbol,
                     false);
            return;
        }
    for (int measure = 0; measure < growth->measures.count; measure++)
        clear_unsupplied(growth, measure);
}

Growth *growth_new(Narrowing *narrowing, Measures measures) {
    Scope *scope = narrowing->scope;
    const int count = narrowing->grid.count;
    Growth *growth = NEW(scope, Growth);
    *growth = (Growth){.narrowing = narrowing,
                       .measures = measures,
                       .component_of = NEW_ARRAY(scope, int, count),
                       .members = NEW_ARRAY(scope, int, count),
                       .supplied = NEW_ARRAY(scope, unsigned char, count),
                       .queue = NEW_ARRAY(scope, int, count),
                       .visitors = NEW_ARRAY(scope, int, count)};
    return growth;
}
