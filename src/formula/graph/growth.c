/* The bounds of all the nodes of a component apply to it, and no weight is negative. So it cannot
 * take a node that would put it past a bound, together with the components beside that node and
 * the lightest path that could lead there. No such path runs through one of those components if the
 * search has not yet entered it, so only these are counted. */
#include "formula/graph/growth.h"

static const ComponentBound unbounded = {.bounds = {0, LLONG_MAX}};
static const Burden no_burden = {0, &unbounded, &unbounded};

BoundedNetwork *bounded_network_new(Flood flood) {
    BoundedNetwork *network = NEW(flood.scope, BoundedNetwork);
    network->flood = flood;
    network->survey = flood_new(flood.scope, flood.network, flood.truth, flood.looked_at);
    network->names = NEW_ARRAY(flood.scope, int, flood.network.count);
    network->entries = NEW_ARRAY(flood.scope, long long, flood.network.count);
    return network;
}

static inline void add_burden(Burden *burden, const Burden *more) {
    burden->sum += more->sum;
    if (more->upper->bounds.most < burden->upper->bounds.most)
        burden->upper = more->upper;
    if (more->lower->bounds.least > burden->lower->bounds.least)
        burden->lower = more->lower;
}

static Scale *scale_of(BoundedNetwork *network, const Weights *weights) {
    FOR_EACH (Scale, scale, network->scales)
        if (scale->weights == weights)
            return scale;
    Scope *scope = network->flood.scope;
    const int count = network->flood.network.count;
    const Scale scale = {.weights = weights,
                         .of_nodes = NEW_ARRAY(scope, Burden, count),
                         .of_components = NEW_ARRAY(scope, Burden, count)};
    for (int node = 0; node < count; node++)
        scale.of_nodes[node] = (Burden){weights->values[node], &unbounded, &unbounded};
    PUSH(scope, network->scales, scale);
    return &network->scales.items[network->scales.count - 1];
}

void add_component_bound(BoundedNetwork *network, const ComponentBound *bound) {
    const Burden bounds = {0, bound->is_limit ? bound : &unbounded,
                           bound->weights->are_fixed ? bound : &unbounded};
    add_burden(&scale_of(network, bound->weights)->of_nodes[bound->root], &bounds);
    PUSH(network->flood.scope, network->roots, bound->root);
    forget_components(network);
}

static Burden weigh(const Scale *scale, Ints nodes) {
    Burden burden = no_burden;
    for (int i = 0; i < nodes.count; i++)
        add_burden(&burden, &scale->of_nodes[nodes.items[i]]);
    return burden;
}

void hold_component(BoundedNetwork *network, int node, int most) {
    Flood *flood = &network->flood;
    network->steps = network->spread = network->tried = 0;
    network->bars.count = network->blockers.count = 0;
    flood_begin(flood, node);
    while (network->spread < flood->inside.count && flood->inside.count <= most)
        flood_spread(flood, flood->inside.items[network->spread++], TAKE_TRUE);
    FOR_EACH (Scale, scale, network->scales) {
        scale->held = weigh(scale, flood->inside);
        scale->reached = scale->held.sum;
    }
}

static int name_component(BoundedNetwork *network, int node) {
    if (network->survey.marks[node] > network->surveyed)
        return network->names[node];
    flood_component(&network->survey, node);
    FOR_EACH (const int, member, network->survey.inside)
        network->names[*member] = node;
    FOR_EACH (const Scale, scale, network->scales)
        scale->of_components[node] = weigh(scale, network->survey.inside);
    return node;
}

/* Lists the components beside the node that the search has not entered. */
static void list_joined(BoundedNetwork *network, int node) {
    const Flood *flood = &network->flood;
    network->joined.count = 0;
    FOR_NEIGHBOURS (other, &flood->network, node) {
        if (!is_true_node(flood, *other) || is_met(flood, *other))
            continue;
        const int name = name_component(network, *other);
        bool is_new = network->entries[name] != flood->mark;
        FOR_EACH (const int, known, network->joined)
            is_new &= *known != name;
        if (is_new)
            PUSH(flood->scope, network->joined, name);
    }
}

static const ComponentBound *barring_bound(const BoundedNetwork *network, int node) {
    FOR_EACH (const Scale, scale, network->scales) {
        Burden burden = scale->held;
        add_burden(&burden, &scale->of_nodes[node]);
        burden.sum += network->steps * scale->weights->least;
        if (network->heeds_only_sizes && !scale->weights->is_size)
            continue;
        if (network->heeds_only_sizes)
            burden.upper = burden.lower = &unbounded;
        for (int i = 0; i < network->joined.count; i++)
            add_burden(&burden, &scale->of_components[network->joined.items[i]]);
        const long long most = burden.upper->bounds.most;
        if (burden.sum > most || (burden.lower->bounds.least > most && !network->heeds_only_sizes))
            return burden.upper;
    }
    return NULL;
}

static bool admits(BoundedNetwork *network, int node) {
    list_joined(network, node);
    const ComponentBound *bound = barring_bound(network, node);
    FOR_EACH (const int, name, network->joined)
        if (bound)
            PUSH(network->flood.scope, network->blockers, *name);
        else
            network->entries[*name] = network->flood.mark;
    if (bound)
        PUSH(network->flood.scope, network->bars, (Bar){node, bound});
    return !bound;
}

bool grow_one_step(BoundedNetwork *network) {
    Flood *flood = &network->flood;
    while (network->spread < flood->inside.count)
        flood_spread(flood, flood->inside.items[network->spread++], TAKE_NONE);
    while (network->tried < flood->exits.count) {
        const int node = flood->exits.items[network->tried++];
        if (!is_true_node(flood, node) && !admits(network, node))
            continue;
        PUSH(flood->scope, flood->inside, node);
        FOR_EACH (Scale, scale, network->scales)
            scale->reached += scale->of_nodes[node].sum;
    }
    network->steps++;
    return network->spread < flood->inside.count;
}
