/* If a set of nodes parts a near side from a far side, and each side has a true node, then one of
 * the set is true. Every such clause follows from connection alone, and an assignment in several
 * components breaks one for each: the set is the component's boundary, less the nodes that lead
 * only into pockets, which makes it a minimal separator.
 *
 * Naming one true node on the far side would let the solver move it and keep the component. So the
 * nodes are cut into blocks, and a literal says that some node before a block is true, or after it.
 * Propagation soon sets most of these, and the clauses then forbid the component outright. */
#include "solve/encode/separators.h"

#include "formula/graph/flood.h"
#include "solve/sat/connections.h"

enum { BLOCK = 16, NO_COMPONENT = -1 };

typedef struct {
    Network network;
    int guard;
    int certain_count;
    const int *before, *after; /* for each block */
} LazyConnection;

typedef enum { SIDE_UNSEEN, SIDE_NEAR, SIDE_BOUNDARY, SIDE_FAR, SIDE_EXPLORED } Side;

typedef struct {
    const LazyConnection *connection;
    const Network *network;
    const bool *values;
    Flood flood;
    Cnf *cuts;
    int *components; /* of each true node, named by its first */
    int largest;
    unsigned char *sides;
    Ints seen; /* every node that has a side */
    Ints clause;
} Separation;

static int count_joined(const Network *network) {
    return network->count - network->link_count;
}

static int either(Cnf *cnf, const int *literals, int count) {
    int open[BLOCK], open_count = 0;
    for (int i = 0; i < count; i++) {
        if (literals[i] == TRUE_LITERAL)
            return TRUE_LITERAL;
        if (literals[i] != FALSE_LITERAL)
            open[open_count++] = literals[i];
    }
    return cnf_define_or(cnf, open, open_count);
}

static void define_blocks(Cnf *cnf, LazyConnection *connection) {
    const Network *network = &connection->network;
    const int count = (count_joined(network) + BLOCK - 1) / BLOCK;
    int *any = NEW_ARRAY(cnf->scope, int, count);
    int *before = new_filled_ints(cnf->scope, count, FALSE_LITERAL);
    int *after = new_filled_ints(cnf->scope, count, FALSE_LITERAL);
    /* Where some node is certain, it is seldom on the near side. */
    for (int block = 0; block < count && connection->certain_count < 2; block++)
        any[block] = either(cnf, network->literals + block * BLOCK,
                            min_int(BLOCK, count_joined(network) - block * BLOCK));
    for (int i = 1; i < count && connection->certain_count < 2; i++) {
        before[i] = either(cnf, (int[]){before[i - 1], any[i - 1]}, 2);
        after[count - 1 - i] = either(cnf, (int[]){after[count - i], any[count - i]}, 2);
    }
    connection->before = before;
    connection->after = after;
}

static void forbid_lone_node(Cnf *cnf, const LazyConnection *connection, int node, Ints *clause) {
    const Network *network = &connection->network;
    clause->count = 0;
    PUSH(cnf->scope, *clause, -connection->guard);
    PUSH(cnf->scope, *clause, -network->literals[node]);
    FOR_NEIGHBOURS (other, network, node)
        PUSH(cnf->scope, *clause, network->literals[*other]);
    if (connection->certain_count > (network->literals[node] == TRUE_LITERAL)) {
        cnf_add(cnf, clause->items, clause->count);
        return;
    }
    const int block = node / BLOCK;
    const bool is_early = 2 * node < network->count;
    PUSH(cnf->scope, *clause, -(is_early ? connection->after : connection->before)[block]);
    cnf_add(cnf, clause->items, clause->count);
}

/* Returns how many there are. */
static int find_components(Separation *separation) {
    Flood *flood = &separation->flood;
    int count = 0, largest_size = 0;
    for (int first = 0; first < count_joined(separation->network); first++) {
        if (separation->components[first] != NO_COMPONENT || !is_true_node(flood, first))
            continue;
        flood_component(flood, first);
        FOR_EACH (const int, node, flood->inside)
            separation->components[*node] = first;
        if (flood->inside.count > largest_size) {
            largest_size = flood->inside.count;
            separation->largest = first;
        }
        count++;
    }
    return count;
}

static void set_side(Separation *separation, int node, Side side) {
    separation->sides[node] = (unsigned char)side;
    separation->seen.items[separation->seen.count++] = node;
}

/* Searches outside the boundary until it meets the far side, or has filled a pocket. */
static void explore(Separation *separation, int start) {
    const int first = separation->seen.count;
    const int *seen = separation->seen.items;
    bool is_far = false;
    set_side(separation, start, SIDE_EXPLORED);
    for (int i = first; i < separation->seen.count && !is_far; i++) {
        is_far = separation->components[seen[i]] == separation->largest;
        FOR_NEIGHBOURS (other, separation->network, seen[i]) {
            is_far |= separation->sides[*other] == SIDE_FAR;
            if (separation->sides[*other] == SIDE_UNSEEN)
                set_side(separation, *other, SIDE_EXPLORED);
        }
    }
    for (int i = first; i < separation->seen.count; i++)
        separation->sides[seen[i]] = is_far ? SIDE_FAR : SIDE_NEAR;
}

/* Afterwards, only nodes of the boundary have neighbours on both sides. */
static void find_sides(Separation *separation, int component) {
    Flood *flood = &separation->flood;
    flood_component(flood, component);
    FOR_EACH (const int, node, flood->inside)
        set_side(separation, *node, SIDE_NEAR);
    FOR_EACH (const int, wall, flood->walls)
        set_side(separation, *wall, SIDE_BOUNDARY);
    FOR_EACH (const int, wall, flood->walls) {
        bool leads_far = false;
        FOR_NEIGHBOURS (other, separation->network, *wall) {
            if (separation->sides[*other] == SIDE_UNSEEN)
                explore(separation, *other);
            leads_far |= separation->sides[*other] == SIDE_FAR;
        }
        if (!leads_far)
            separation->sides[*wall] = SIDE_NEAR;
    }
}

/* A literal that holds now, and only if a node that is not on the near side does. */
static int far_witness(const Separation *separation, int near_certain, Pair near_span) {
    const LazyConnection *connection = separation->connection;
    const int before = connection->before[near_span.first / BLOCK];
    const int after = connection->after[near_span.second / BLOCK];
    const bool has_before = literal_holds(separation->values, before);
    const bool has_after = literal_holds(separation->values, after);
    if (connection->certain_count > near_certain)
        return TRUE_LITERAL;
    if (has_before && has_after)
        return near_span.first + near_span.second < separation->network->count ? after : before;
    if (has_before || has_after)
        return has_before ? before : after;
    return separation->network->literals[separation->largest];
}

static void cut_off(Separation *separation, int component) {
    Scope *scope = separation->cuts->scope;
    const int *literals = separation->network->literals;
    Ints *clause = &separation->clause;
    check_stop(scope);
    find_sides(separation, component);
    int near_certain = 0;
    Pair span = {component, component};
    clause->count = 0;
    FOR_EACH (const int, node, separation->seen) {
        if (separation->sides[*node] == SIDE_BOUNDARY)
            PUSH(scope, *clause, literals[*node]);
        if (separation->sides[*node] == SIDE_NEAR && *node < count_joined(separation->network)) {
            near_certain += literals[*node] == TRUE_LITERAL;
            span = (Pair){min_int(span.first, *node), max_int(span.second, *node)};
        }
    }
    PUSH(scope, *clause, -separation->connection->guard);
    PUSH(scope, *clause, -far_witness(separation, near_certain, span));
    if (near_certain == 0)
        PUSH(scope, *clause, -literals[component]);
    cnf_add(separation->cuts, clause->items, clause->count);
    FOR_EACH (const int, node, separation->seen)
        separation->sides[*node] = SIDE_UNSEEN;
    separation->seen.count = 0;
}

static void find_cuts(const void *data, const bool *values, Cnf *cuts) {
    const LazyConnection *connection = data;
    if (!literal_holds(values, connection->guard))
        return;
    Scope *scope = cuts->scope;
    const int count = connection->network.count;
    Separation separation = {.connection = connection,
                             .network = &connection->network,
                             .values = values,
                             .flood = flood_of_values(scope, connection->network, values),
                             .cuts = cuts,
                             .components = new_filled_ints(scope, count, NO_COMPONENT),
                             .sides = NEW_ARRAY(scope, unsigned char, count)};
    RESERVE(scope, separation.seen, count);
    if (find_components(&separation) < 2)
        return;
    for (int node = 0; node < count; node++)
        if (separation.components[node] == node && node != separation.largest)
            cut_off(&separation, node);
}

void encode_separators(Cnf *cnf, Network network, int guard) {
    LazyConnection *connection = NEW(cnf->scope, LazyConnection);
    *connection = (LazyConnection){.network = network, .guard = guard};
    for (int node = 0; node < count_joined(&network); node++)
        connection->certain_count += network.literals[node] == TRUE_LITERAL;
    define_blocks(cnf, connection);
    Ints clause = {0};
    for (int node = 0; node < count_joined(&network); node++)
        forbid_lone_node(cnf, connection, node, &clause);
    PUSH(cnf->scope, cnf->lazy, (LazyClauses){find_cuts, connection});
    if (network.link_count == 0)
        PUSH(cnf->scope, cnf->joined, COPY_ARRAY(cnf->scope, (&(JoinedNodes){network, guard}), 1));
}
