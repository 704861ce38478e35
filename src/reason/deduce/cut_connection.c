/* Cuts in a network. A piece is true nodes that hang together, and a region is the same for nodes
 * that are not false. All true nodes must lie in one region. */
#include "reason/deduce/cut.h"

enum { NO_NODE = -1, SHORT_WALK = 32 };

struct ConnectionCuts {
    CutSearch *search;
    const Connection *connection;
    const Network *network;
    int *first_nodes, *next_nodes; /* lists of the nodes of each variable */
    long long *marks, mark;        /* for each node, the last walk that met it */
    Ints inside, exits, walls;     /* what that walk took; and the open and false nodes beside */
};

ConnectionCuts *connection_cuts_new(CutSearch *search, const Connection *connection) {
    const Network *network = &connection->network;
    ConnectionCuts *pieces = NEW(search->scope, ConnectionCuts);
    *pieces = (ConnectionCuts){.search = search, .connection = connection, .network = network};
    pieces->first_nodes = new_filled_ints(search->scope, search->theory->variables.count, NO_NODE);
    pieces->next_nodes = NEW_ARRAY(search->scope, int, network->count);
    pieces->marks = NEW_ARRAY(search->scope, long long, network->count);
    for (int node = 0; node < network->count; node++) {
        pieces->next_nodes[node] = pieces->first_nodes[network->literals[node] / 2];
        pieces->first_nodes[network->literals[node] / 2] = node;
    }
    return pieces;
}

static bool is_true(const ConnectionCuts *pieces, int node) {
    return pieces->search->truth[pieces->network->literals[node]];
}

static bool is_false(const ConnectionCuts *pieces, int node) {
    return pieces->search->truth[negation(pieces->network->literals[node])];
}

static bool is_met(const ConnectionCuts *pieces, int node) {
    return pieces->marks[node] == pieces->mark;
}

static void meet(ConnectionCuts *pieces, int node, bool through_open) {
    CutSearch *search = pieces->search;
    const bool is_open = !is_true(pieces, node) && !is_false(pieces, node);
    Ints *list = is_false(pieces, node)     ? &pieces->walls
                 : is_open && !through_open ? &pieces->exits
                                            : &pieces->inside;
    pieces->marks[node] = pieces->mark;
    PUSH(search->scope, *list, node);
    if (is_open)
        PUSH(search->scope, search->looked_at, pieces->network->literals[node]);
}

static void begin_walk(ConnectionCuts *pieces, int node) {
    pieces->mark++;
    pieces->inside.count = pieces->exits.count = pieces->walls.count = 0;
    meet(pieces, node, true);
}

static void spread(ConnectionCuts *pieces, int index, bool through_open) {
    const int node = pieces->inside.items[index];
    FOR_NEIGHBOURS (other, pieces->network, node)
        if (!is_met(pieces, *other))
            meet(pieces, *other, through_open);
}

static int true_node_outside(const ConnectionCuts *pieces) {
    for (int node = 0; node < pieces->network->count; node++)
        if (is_true(pieces, node) && !is_met(pieces, node))
            return node;
    return NO_NODE;
}

static void add_reasons(const ConnectionCuts *pieces, Ints nodes) {
    FOR_EACH (const int, node, nodes)
        PUSH(pieces->search->scope, pieces->search->cut->reasons,
             pieces->network->literals[*node] ^ is_false(pieces, *node));
}

static void begin_between(const ConnectionCuts *pieces, CutKind kind, int node, int other) {
    Cut *cut = begin_cut(pieces->search, kind, pieces->connection->premise);
    cut->site = pieces->connection->sites.items[node];
    cut->member = pieces->network->literals[node];
    cut->other = other == NO_NODE ? NO_SITE : pieces->connection->sites.items[other];
    add_reasons(pieces, (Ints){(int[]){node, other}, other == NO_NODE ? 1 : 2, 0});
}

static void conclude(const ConnectionCuts *pieces, int node, bool holds) {
    PUSH(pieces->search->scope, pieces->search->cut->literals,
         pieces->network->literals[node] ^ !holds);
}

/* The last walk has covered a whole region. */
static bool cut_off_region(ConnectionCuts *pieces) {
    int within = NO_NODE;
    for (int i = 0; within == NO_NODE && i < pieces->inside.count; i++)
        if (is_true(pieces, pieces->inside.items[i]))
            within = pieces->inside.items[i];
    const int outside = true_node_outside(pieces);
    if (within == NO_NODE && outside == NO_NODE)
        return false;
    const bool is_apart = within != NO_NODE && outside != NO_NODE;
    begin_between(pieces, is_apart ? CUT_APART : CUT_BEYOND, within == NO_NODE ? outside : within,
                  is_apart ? outside : NO_NODE);
    add_reasons(pieces, pieces->walls);
    for (int node = 0; !is_apart && node < pieces->network->count; node++)
        if (!is_false(pieces, node) && is_met(pieces, node) == (within == NO_NODE))
            conclude(pieces, node, false);
    return is_apart || pieces->search->cut->literals.count > 0;
}

static bool meets_piece_at(const ConnectionCuts *pieces, int line, int point) {
    const Geometry *geometry = &pieces->search->theory->model->geometry;
    FOR_NEIGHBOURS (other, pieces->network, line) {
        const Pair ends = edge_points(geometry, pieces->connection->sites.items[*other]);
        if (is_true(pieces, *other) && is_met(pieces, *other) &&
            (ends.first == point || ends.second == point))
            return true;
    }
    return false;
}

static bool keep_loop_open(ConnectionCuts *pieces) {
    const Geometry *geometry = &pieces->search->theory->model->geometry;
    FOR_EACH (const int, exit, pieces->exits) {
        const Pair ends = edge_points(geometry, pieces->connection->sites.items[*exit]);
        if (!meets_piece_at(pieces, *exit, ends.first) ||
            !meets_piece_at(pieces, *exit, ends.second))
            continue;
        const int outside = true_node_outside(pieces);
        if (outside == NO_NODE)
            return false;
        begin_between(pieces, CUT_EARLY_LOOP, pieces->inside.items[0], outside);
        add_reasons(pieces, pieces->inside);
        conclude(pieces, *exit, false);
        return true;
    }
    return false;
}

static bool examine_piece(ConnectionCuts *pieces, int node) {
    const bool is_loop = pieces->connection->is_loop;
    begin_walk(pieces, node);
    for (int i = 0; i < pieces->inside.count && (is_loop || pieces->exits.count < 2); i++)
        spread(pieces, i, false);
    if (pieces->exits.count == 0)
        return cut_off_region(pieces);
    if (is_loop)
        return keep_loop_open(pieces);
    const int outside = pieces->exits.count == 1 ? true_node_outside(pieces) : NO_NODE;
    if (outside == NO_NODE)
        return false;
    begin_between(pieces, CUT_EXIT, node, outside);
    add_reasons(pieces, pieces->walls);
    conclude(pieces, pieces->exits.items[0], true);
    return true;
}

static bool has_met_neighbours(const ConnectionCuts *pieces, int node) {
    FOR_NEIGHBOURS (other, pieces->network, node)
        if (!is_false(pieces, *other) && !is_met(pieces, *other))
            return false;
    return true;
}

/* Whether a false node has split its region. Ever longer walks from each of its neighbours find
 * the smallest part first. */
static bool examine_wall(ConnectionCuts *pieces, int node, bool is_thorough) {
    for (int length = SHORT_WALK; is_thorough || length == SHORT_WALK; length *= 4) {
        bool has_neighbour = false;
        FOR_NEIGHBOURS (start, pieces->network, node) {
            if (is_false(pieces, *start))
                continue;
            has_neighbour = true;
            begin_walk(pieces, *start);
            int done = 0;
            for (; done < pieces->inside.count && done < length; done++) {
                if (has_met_neighbours(pieces, node))
                    return false;
                spread(pieces, done, true);
            }
            if (done == pieces->inside.count)
                return cut_off_region(pieces);
        }
        if (!has_neighbour)
            break;
    }
    return false;
}

/* Whether a true node lies in a region that has no other. */
static bool examine_newcomer(ConnectionCuts *pieces, int node) {
    begin_walk(pieces, node);
    for (int i = 0; i < pieces->inside.count; i++) {
        if (i > 0 && is_true(pieces, pieces->inside.items[i]))
            return false;
        spread(pieces, i, true);
    }
    return cut_off_region(pieces);
}

static bool examine_node(ConnectionCuts *pieces, int node, bool is_thorough) {
    if (is_true(pieces, node))
        return examine_piece(pieces, node) || (is_thorough && examine_newcomer(pieces, node));
    if (pieces->connection->is_loop && !is_thorough)
        return false;
    FOR_NEIGHBOURS (other, pieces->network, node)
        if (is_true(pieces, *other) && examine_piece(pieces, *other))
            return true;
    return examine_wall(pieces, node, is_thorough);
}

bool find_connection_cut(ConnectionCuts *pieces, int literal, bool is_thorough) {
    for (int node = pieces->first_nodes[literal / 2]; node != NO_NODE;
         node = pieces->next_nodes[node])
        if (examine_node(pieces, node, is_thorough))
            return true;
    return false;
}
