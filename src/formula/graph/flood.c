#include "formula/graph/flood.h"

#include "base/wide.h"

Flood flood_new(Scope *scope, Network network, bool *truth, Ints *looked_at) {
    Flood flood = {.network = network, .truth = truth, .looked_at = looked_at, .scope = scope};
    flood.marks = NEW_ARRAY(scope, long long, network.count);
    RESERVE(scope, flood.inside, network.count);
    RESERVE(scope, flood.exits, network.count);
    RESERVE(scope, flood.walls, network.count);
    return flood;
}

Flood flood_of_open_nodes(Scope *scope, Network network) {
    int *literals = NEW_ARRAY(scope, int, network.count);
    for (int node = 0; node < network.count; node++)
        literals[node] = 2 * node;
    network.literals = literals;
    return flood_new(scope, network, NEW_ARRAY(scope, bool, 2 * network.count), NULL);
}

Flood flood_of_values(Scope *scope, Network network, const bool *values) {
    const Flood flood = flood_of_open_nodes(scope, network);
    for (int node = 0; node < network.count; node++) {
        const bool holds = literal_holds(values, network.literals[node]);
        set_node(&flood, node, holds, !holds);
    }
    return flood;
}

/* A search meets each node once, so its lists have room. */
ALWAYS_INLINE void meet(Flood *flood, int node, Taking taking) {
    const bool is_false = is_false_node(flood, node), is_true = is_true_node(flood, node);
    const bool is_taken = taking == TAKE_POSSIBLE || (taking == TAKE_TRUE && is_true);
    Ints *list = is_false ? &flood->walls : is_taken ? &flood->inside : &flood->exits;
    flood->marks[node] = flood->mark;
    list->items[list->count++] = node;
    if (flood->looked_at && !is_false && !is_true)
        PUSH(flood->scope, *flood->looked_at, flood->network.literals[node]);
}

void flood_begin(Flood *flood, int node) {
    flood->mark++;
    flood->inside.count = flood->exits.count = flood->walls.count = 0;
    meet(flood, node, TAKE_POSSIBLE);
}

void flood_spread(Flood *flood, int node, Taking taking) {
    FOR_NEIGHBOURS (other, &flood->network, node)
        if (!is_met(flood, *other))
            meet(flood, *other, taking);
}

void flood_component(Flood *flood, int node) {
    flood_begin(flood, node);
    for (int i = 0; i < flood->inside.count; i++)
        flood_spread(flood, flood->inside.items[i], TAKE_TRUE);
}
