/* Cuts from connection. A zone is like a component, but of the nodes that are not false. All true
 * nodes must lie in one zone. */
#include "formula/graph/cuts.h"

enum { NO_NODE = -1, SHORT_WALK = 32 };

typedef struct {
    const Connection *connection;
    Flood *flood;
    Cut *cut;
} CutSearch;

static int true_node_outside(const Flood *flood) {
    for (int node = 0; node < flood->network.count; node++)
        if (is_true_node(flood, node) && !is_met(flood, node))
            return node;
    return NO_NODE;
}

static void begin_between(const CutSearch *search, CutKind kind, int node, int other) {
    const Network *network = &search->flood->network;
    begin_cut(search->cut, kind, search->connection->premise, network->sites[node],
              network->literals[node]);
    search->cut->other = other == NO_NODE ? NO_SITE : network->sites[other];
    add_reasons(search->cut, search->flood,
                (Ints){(int[]){node, other}, other == NO_NODE ? 1 : 2, 0});
}

/* The flood has covered a whole zone. */
static bool cut_off_zone(const CutSearch *search) {
    const Flood *flood = search->flood;
    int within = NO_NODE;
    for (int i = 0; within == NO_NODE && i < flood->inside.count; i++)
        if (is_true_node(flood, flood->inside.items[i]))
            within = flood->inside.items[i];
    const int outside = true_node_outside(flood);
    if (within == NO_NODE && outside == NO_NODE)
        return false;
    const bool is_apart = within != NO_NODE && outside != NO_NODE;
    begin_between(search, is_apart ? CUT_APART : CUT_BEYOND, within == NO_NODE ? outside : within,
                  is_apart ? outside : NO_NODE);
    add_reasons(search->cut, flood, flood->walls);
    for (int node = 0; !is_apart && node < flood->network.count; node++)
        if (!is_false_node(flood, node) && is_met(flood, node) == (within == NO_NODE))
            add_conclusion(search->cut, flood, node, false);
    return is_apart || search->cut->literals.count > 0;
}

static bool meets_component_at(const Flood *flood, int line, int point) {
    FOR_NEIGHBOURS (other, &flood->network, line) {
        const Pair ends = flood->network.ends[*other];
        if (is_true_node(flood, *other) && is_met(flood, *other) &&
            (ends.first == point || ends.second == point))
            return true;
    }
    return false;
}

static bool keep_loop_open(const CutSearch *search) {
    const Flood *flood = search->flood;
    FOR_EACH (const int, exit, flood->exits) {
        const Pair ends = flood->network.ends[*exit];
        if (!meets_component_at(flood, *exit, ends.first) ||
            !meets_component_at(flood, *exit, ends.second))
            continue;
        const int outside = true_node_outside(flood);
        if (outside == NO_NODE)
            return false;
        begin_between(search, CUT_EARLY_LOOP, flood->inside.items[0], outside);
        add_reasons(search->cut, flood, flood->inside);
        add_conclusion(search->cut, flood, *exit, false);
        return true;
    }
    return false;
}

static bool examine_component(const CutSearch *search, int node) {
    Flood *flood = search->flood;
    const bool is_loop = search->connection->is_loop;
    flood_begin(flood, node);
    for (int i = 0; i < flood->inside.count && (is_loop || flood->exits.count < 2); i++)
        flood_spread(flood, flood->inside.items[i], TAKE_TRUE);
    if (flood->exits.count == 0)
        return cut_off_zone(search);
    if (is_loop)
        return keep_loop_open(search);
    const int outside = flood->exits.count == 1 ? true_node_outside(flood) : NO_NODE;
    if (outside == NO_NODE)
        return false;
    begin_between(search, CUT_EXIT, node, outside);
    add_reasons(search->cut, flood, flood->walls);
    add_conclusion(search->cut, flood, flood->exits.items[0], true);
    return true;
}

static bool has_met_neighbours(const Flood *flood, int node) {
    FOR_NEIGHBOURS (other, &flood->network, node)
        if (!is_false_node(flood, *other) && !is_met(flood, *other))
            return false;
    return true;
}

/* Whether a false node has split its zone. Ever longer walks from each of its neighbours find the
 * smallest part first. */
static bool examine_wall(const CutSearch *search, int node, bool is_thorough) {
    Flood *flood = search->flood;
    for (int length = SHORT_WALK; is_thorough || length == SHORT_WALK; length *= 4) {
        bool has_neighbour = false;
        FOR_NEIGHBOURS (start, &flood->network, node) {
            if (is_false_node(flood, *start))
                continue;
            has_neighbour = true;
            flood_begin(flood, *start);
            int done = 0;
            for (; done < flood->inside.count && done < length; done++) {
                if (has_met_neighbours(flood, node))
                    return false;
                flood_spread(flood, flood->inside.items[done], TAKE_POSSIBLE);
            }
            if (done == flood->inside.count)
                return cut_off_zone(search);
        }
        if (!has_neighbour)
            break;
    }
    return false;
}

/* Whether a true node lies in a zone that has no other. */
static bool examine_newcomer(const CutSearch *search, int node) {
    Flood *flood = search->flood;
    flood_begin(flood, node);
    for (int i = 0; i < flood->inside.count; i++) {
        if (i > 0 && is_true_node(flood, flood->inside.items[i]))
            return false;
        flood_spread(flood, flood->inside.items[i], TAKE_POSSIBLE);
    }
    return cut_off_zone(search);
}

bool find_connection_cut(const Connection *connection, Flood *flood, int node, bool is_thorough,
                         Cut *cut) {
    const CutSearch search = {connection, flood, cut};
    if (is_true_node(flood, node))
        return examine_component(&search, node) || (is_thorough && examine_newcomer(&search, node));
    if (connection->is_loop && !is_thorough)
        return false;
    FOR_NEIGHBOURS (other, &flood->network, node)
        if (is_true_node(flood, *other) && examine_component(&search, *other))
            return true;
    return examine_wall(&search, node, is_thorough);
}
