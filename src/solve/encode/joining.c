#include "solve/encode/joining.h"

#include "solve/encode/reach.h"
#include "solve/encode/separators.h"

void encode_joined(Cnf *cnf, JoinMethod method, Network network, int radius, int guard) {
    if (network.count < 2)
        return;
    if (method == JOIN_BY_CUTS) {
        encode_separators(cnf, network, guard);
        return;
    }
    const int *roots = define_root(cnf, &network);
    if (method == JOIN_BY_RANKS) {
        encode_ranks(cnf, &network, roots, guard);
        return;
    }
    const int *reached = define_layers(cnf, &network, roots, radius);
    for (int node = 0; node < network.count; node++)
        CLAUSE(cnf, -guard, -network.literals[node], reached[node]);
}

/* True nodes, with the root and with every true neighbour of theirs. If they are joined too, they
 * are the area. */
static int *encode_closed_set(Cnf *cnf, const Area *area) {
    const Network *network = &area->network;
    const int root = network->literals[area->root];
    int *members = NEW_ARRAY(cnf->scope, int, network->count);
    for (int node = 0; node < network->count; node++)
        members[node] = node == area->root ? root : cnf_new_variable(cnf);
    for (int node = 0; node < network->count; node++) {
        if (node == area->root)
            continue;
        CLAUSE(cnf, -members[node], network->literals[node]);
        CLAUSE(cnf, -members[node], root);
        FOR_NEIGHBOURS (other, network, node)
            CLAUSE(cnf, -members[*other], -network->literals[node], members[node]);
    }
    return members;
}

const int *encode_members(Cnf *cnf, JoinMethod method, const Area *area) {
    const int root = area->network.literals[area->root];
    if (method == JOIN_BY_LAYERS) {
        int *roots = new_filled_ints(cnf->scope, area->network.count, FALSE_LITERAL);
        roots[area->root] = root;
        return define_layers(cnf, &area->network, roots, area->radius);
    }
    const int *members = encode_closed_set(cnf, area);
    int *rooted = COPY_ARRAY(cnf->scope, members, area->network.count);
    rooted[area->root] = TRUE_LITERAL;
    Network network = area->network;
    network.literals = rooted;
    encode_joined(cnf, method, network, area->radius, TRUE_LITERAL);
    return members;
}

long long estimate_joining(JoinMethod method, const Network *network, int radius) {
    const long long closed_set = 6LL * network->count + 4LL * network->starts[network->count];
    if (method == JOIN_BY_LAYERS)
        return estimate_layers(network, radius);
    return closed_set + (method == JOIN_BY_RANKS ? estimate_ranks(network) : closed_set / 2);
}
