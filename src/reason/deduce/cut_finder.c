#include "reason/deduce/cut_finder.h"

enum { NO_NODE = -1 };

typedef struct {
    const Connection *connection;
    Flood flood;
    int *first_nodes, *next_nodes; /* lists of the nodes of each variable */
} WatchedConnection;

struct CutFinder {
    const Theory *theory;
    VECTOR(WatchedConnection) connections;
    BoundedNetwork **cells; /* for each symbol, or null if it has no bounds */
};

static WatchedConnection watch(const Theory *theory, const Connection *connection, Flood flood) {
    const Network *network = &connection->network;
    int *first_nodes = new_filled_ints(flood.scope, theory->variables.count, NO_NODE);
    int *next_nodes = NEW_ARRAY(flood.scope, int, network->count);
    for (int node = 0; node < network->count; node++) {
        next_nodes[node] = first_nodes[network->literals[node] / 2];
        first_nodes[network->literals[node] / 2] = node;
    }
    return (WatchedConnection){connection, flood, first_nodes, next_nodes};
}

CutFinder *cut_finder_new(Scope *scope, const Theory *theory, const bool *allowed, bool *truth,
                          Ints *looked_at) {
    if (theory->connections.count == 0 && theory->area_bounds.count == 0)
        return NULL;
    CutFinder *finder = NEW(scope, CutFinder);
    finder->theory = theory;
    finder->cells = NEW_ARRAY(scope, BoundedNetwork *, theory->model->symbols.count);
    FOR_EACH (const Connection, connection, theory->connections)
        if (allowed[connection->premise])
            PUSH(
                scope, finder->connections,
                watch(theory, connection, flood_new(scope, connection->network, truth, looked_at)));
    FOR_EACH (const ComponentBound, bound, theory->area_bounds) {
        BoundedNetwork **cells = &finder->cells[bound->symbol];
        if (!allowed[bound->premise])
            continue;
        if (!*cells)
            *cells = bounded_network_new(
                flood_new(scope, theory->cells[bound->symbol], truth, looked_at));
        add_component_bound(*cells, bound);
    }
    return finder;
}

bool find_cut(CutFinder *finder, int literal, bool is_thorough, Cut *cut) {
    const Theory *theory = finder->theory;
    const int cell = theory->area_bounds.count > 0 ? literal_site(theory, literal) : NO_SITE;
    if (cell != NO_SITE && !is_edge(theory, cell))
        for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
            if (finder->cells[symbol] && literal_of(theory, cell, symbol) / 2 == literal / 2 &&
                find_bound_cut(finder->cells[symbol], cell, cut))
                return true;
    FOR_EACH (WatchedConnection, watched, finder->connections)
        for (int node = watched->first_nodes[literal / 2]; node != NO_NODE;
             node = watched->next_nodes[node])
            if (find_connection_cut(watched->connection, &watched->flood, node, is_thorough, cut))
                return true;
    return false;
}
