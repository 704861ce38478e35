#include "solve/sat/connections.h"

#include "formula/graph/articulation.h"

#include <stdlib.h>

/* The flood's marks and lists serve both searches. Only the whole one fills in its truth. */
typedef struct {
    const JoinedNodes *joined;
    Flood flood;
    int witness; /* a node that was true and apart when one was last needed */
} Watched;

typedef struct {
    Watched *watched;
    int node;
    int next; /* of the same variable, or 0 */
} Occurrence;

struct Connections {
    Scope *scope;
    const signed char *values;
    Watched *all;
    int count;
    int *first_occurrences; /* by variable */
    VECTOR(Occurrence) occurrences;
    Ints units;
    long long mark;
};

static inline int value_of(const Connections *connections, int literal) {
    return !is_constant(literal) ? connections->values[literal] : literal == TRUE_LITERAL ? 1 : -1;
}

Connections *connections_new(Scope *scope, const Cnf *cnf, const signed char *values) {
    Connections *connections = NEW(scope, Connections);
    *connections = (Connections){
        scope, values, NEW_ARRAY(scope, Watched, cnf->joined.count), cnf->joined.count,
        .first_occurrences = NEW_ARRAY(scope, int, cnf->variable_count + 1)};
    PUSH(scope, connections->occurrences, (Occurrence){0});
    for (int i = 0; i < cnf->joined.count; i++) {
        const Network *network = &cnf->joined.items[i]->network;
        connections->all[i] =
            (Watched){cnf->joined.items[i], .flood = flood_of_open_nodes(scope, *network)};
        for (int node = 0; node < network->count; node++) {
            if (is_constant(network->literals[node]))
                continue;
            int *first = &connections->first_occurrences[abs(network->literals[node])];
            PUSH(scope, connections->occurrences, (Occurrence){&connections->all[i], node, *first});
            *first = connections->occurrences.count - 1;
        }
    }
    return connections;
}

Ints infer_from_whole_networks(Connections *connections, long long *steps) {
    connections->units.count = 0;
    for (Watched *own = connections->all; own < connections->all + connections->count; own++) {
        const Network *network = &own->joined->network;
        if (value_of(connections, own->joined->guard) <= 0)
            continue;
        for (int node = 0; node < network->count; node++) {
            const int value = value_of(connections, network->literals[node]);
            set_node(&own->flood, node, value > 0, value < 0);
        }
        own->flood.mark = connections->mark;
        find_articulation(&own->flood);
        connections->mark = own->flood.mark;
        *steps += network->starts[network->count];
        FOR_EACH (const int, node, own->flood.exits)
            PUSH(connections->scope, connections->units, network->literals[*node]);
        FOR_EACH (const int, node, own->flood.walls)
            PUSH(connections->scope, connections->units, -network->literals[*node]);
    }
    return connections->units;
}

static bool has_true_node_apart(const Connections *connections, Watched *own, long long *steps) {
    const Network *network = &own->joined->network;
    for (int tried = 0; tried < network->count; tried++, ++*steps) {
        if (own->flood.marks[own->witness] != connections->mark &&
            value_of(connections, network->literals[own->witness]) > 0)
            return true;
        own->witness = own->witness + 1 < network->count ? own->witness + 1 : 0;
    }
    return false;
}

/* A component that is not alone needs a way out. One that an earlier search has met is done. */
static void find_way_out(Connections *connections, Watched *own, int start, long long before,
                         long long *steps) {
    const Network *network = &own->joined->network;
    long long *marks = own->flood.marks;
    if (marks[start] > before || value_of(connections, network->literals[start]) <= 0)
        return;
    int *queue = own->flood.inside.items, count = 1, way_out = FALSE_LITERAL;
    marks[queue[0] = start] = ++connections->mark;
    for (int next = 0; next < count; next++, *steps += 2)
        FOR_NEIGHBOURS (other, network, queue[next]) {
            const int literal = network->literals[*other], value = value_of(connections, literal);
            if (value < 0 || marks[*other] == connections->mark || literal == way_out)
                continue;
            if (value > 0 ? marks[*other] > before : way_out != FALSE_LITERAL)
                return;
            if (value > 0)
                marks[queue[count++] = *other] = connections->mark;
            else
                way_out = literal;
        }
    if (has_true_node_apart(connections, own, steps))
        PUSH(connections->scope, connections->units, way_out);
}

Ints infer_near(Connections *connections, Ints news, long long *steps) {
    const long long before = connections->mark;
    connections->units.count = 0;
    for (int i = 0; i < news.count && connections->count > 0; i++)
        for (int index = connections->first_occurrences[abs(news.items[i])]; index > 0;) {
            const Occurrence at = connections->occurrences.items[index];
            const Network *network = &at.watched->joined->network;
            index = at.next;
            if (value_of(connections, at.watched->joined->guard) <= 0)
                continue;
            if (network->literals[at.node] == news.items[i])
                find_way_out(connections, at.watched, at.node, before, steps);
            else
                FOR_NEIGHBOURS (other, network, at.node)
                    find_way_out(connections, at.watched, *other, before, steps);
        }
    return connections->units;
}
