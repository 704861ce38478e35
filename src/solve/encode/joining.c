/* Layers follow a breadth-first search. A node gets a new variable only in a layer after one of its
 * neighbours did, which from one known root of a plane grid is every other layer.
 *
 * Ranks are binary numbers. Every true node but a root has a true neighbour of lower rank, so
 * following those ends at a root. */
#include "solve/encode/joining.h"

#include "solve/encode/separators.h"

typedef struct {
    Cnf *cnf;
    const Network *network;
    int *reached;
    int *layers; /* in which each node's literal last changed */
    Ints clause;
} Layering;

/* For each node, a literal that says that it is the root: a certain node, or else the first true
 * one. */
static int *define_root(Cnf *cnf, const Network *network) {
    int *roots = new_filled_ints(cnf->scope, network->count, FALSE_LITERAL);
    for (int node = 0; node < network->count; node++)
        if (network->literals[node] == TRUE_LITERAL) {
            roots[node] = TRUE_LITERAL;
            return roots;
        }
    for (int node = 0, earlier = FALSE_LITERAL; node < network->count; node++) {
        const int literal = network->literals[node];
        roots[node] = -cnf_define_or(cnf, (int[]){-literal, earlier}, node ? 2 : 1);
        earlier = cnf_define_or(cnf, (int[]){literal, earlier}, node ? 2 : 1);
    }
    return roots;
}

static int reach_in_layer(Layering *layering, int node, int layer) {
    Cnf *cnf = layering->cnf;
    const int literal = layering->network->literals[node], before = layering->reached[node];
    Ints *clause = &layering->clause;
    clause->count = 0;
    FOR_NEIGHBOURS (other, layering->network, node) {
        if (layering->reached[*other] == TRUE_LITERAL)
            return literal;
        if (layering->layers[*other] == layer - 1)
            PUSH(cnf->scope, *clause, layering->reached[*other]);
    }
    if (literal == TRUE_LITERAL && before == FALSE_LITERAL && clause->count == 1)
        return clause->items[0];
    const int now = cnf_new_variable(cnf);
    FOR_EACH (const int, beside, *clause)
        CLAUSE(cnf, -*beside, -literal, now);
    CLAUSE(cnf, -before, now);
    CLAUSE(cnf, -now, literal);
    PUSH(cnf->scope, *clause, before);
    PUSH(cnf->scope, *clause, -now);
    cnf_add(cnf, clause->items, clause->count);
    return now;
}

/* For each node, a literal that says that it is at most `radius` steps from a root. */
static int *define_layers(Cnf *cnf, const Network *network, const int *roots, int radius) {
    Scope *scope = scope_open(cnf->scope);
    Layering layering = {cnf,
                         network,
                         COPY_ARRAY(cnf->scope, roots, network->count),
                         new_filled_ints(scope, network->count, -1),
                         {0}};
    int *next = NEW_ARRAY(scope, int, network->count);
    int *visits = NEW_ARRAY(scope, int, network->count);
    Ints frontier = {0}, changed = {0};
    for (int node = 0; node < network->count; node++)
        if (roots[node] != FALSE_LITERAL)
            PUSH(scope, changed, node);
    for (int layer = 1; layer <= radius && changed.count > 0; layer++) {
        const Ints spare = frontier;
        frontier = changed;
        changed = spare;
        changed.count = 0;
        FOR_EACH (const int, node, frontier)
            layering.layers[*node] = layer - 1;
        FOR_EACH (const int, node, frontier)
            FOR_NEIGHBOURS (other, network, *node) {
                if (visits[*other] == layer ||
                    layering.reached[*other] == network->literals[*other])
                    continue;
                visits[*other] = layer;
                next[*other] = reach_in_layer(&layering, *other, layer);
                PUSH(scope, changed, *other);
            }
        FOR_EACH (const int, node, changed)
            layering.reached[*node] = next[*node];
    }
    scope_close(scope);
    return layering.reached;
}

static int rank_bits(const Network *network) {
    int bits = 1;
    while (1 << bits < network->count)
        bits++;
    return bits;
}

int imply_lower_rank(Cnf *cnf, int low, int high, int bits) {
    int below = FALSE_LITERAL;
    for (int bit = 0; bit < bits; bit++) {
        const int below_so_far = below;
        below = cnf_new_variable(cnf);
        CLAUSE(cnf, -below, -(low + bit), high + bit);
        CLAUSE(cnf, -below, -(low + bit), below_so_far);
        CLAUSE(cnf, -below, high + bit, below_so_far);
    }
    return below;
}

/* If the guard holds, a path leads to every true node from a root. */
static void encode_ranks(Cnf *cnf, const Network *network, const int *roots, int guard) {
    const int bits = rank_bits(network), first = cnf->variable_count + 1;
    cnf->variable_count += network->count * bits;
    Ints clause = {0};
    for (int node = 0; node < network->count; node++) {
        clause.count = 0;
        PUSH(cnf->scope, clause, -guard);
        PUSH(cnf->scope, clause, -network->literals[node]);
        PUSH(cnf->scope, clause, roots[node]);
        FOR_NEIGHBOURS (other, network, node) {
            const int is_parent =
                imply_lower_rank(cnf, first + *other * bits, first + node * bits, bits);
            CLAUSE(cnf, -is_parent, network->literals[*other]);
            PUSH(cnf->scope, clause, is_parent);
        }
        cnf_add(cnf, clause.items, clause.count);
    }
}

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
 * are the component. A link keeps its own literal. */
static int *encode_closed_set(Cnf *cnf, const Network *network, int start) {
    const int root = network->literals[start], count = network->count - network->link_count;
    int *members = COPY_ARRAY(cnf->scope, network->literals, network->count);
    for (int node = 0; node < count; node++)
        members[node] = node == start ? root : cnf_new_variable(cnf);
    Ints support = {0};
    for (int node = 0; node < count; node++) {
        if (node == start)
            continue;
        CLAUSE(cnf, -members[node], network->literals[node]);
        CLAUSE(cnf, -members[node], root);
        support.count = 0;
        FOR_NEIGHBOURS (way, network, node) {
            const int *ends = network->neighbours + network->starts[*way];
            const int other = members[*way < count ? *way : ends[ends[0] == node]];
            CLAUSE(cnf, -other, *way < count ? FALSE_LITERAL : -members[*way],
                   -network->literals[node], members[node]);
            PUSH(cnf->scope, support, other);
        }
        PUSH(cnf->scope, support, -members[node]);
        if (network->link_count > 0)
            cnf_add(cnf, support.items, support.count);
    }
    return members;
}

const int *encode_members(Cnf *cnf, JoinMethod method, const RootedComponent *component) {
    const int root = component->network.literals[component->root];
    if (method == JOIN_BY_LAYERS) {
        int *roots = new_filled_ints(cnf->scope, component->network.count, FALSE_LITERAL);
        roots[component->root] = root;
        return define_layers(cnf, &component->network, roots, component->radius);
    }
    Network network = component->network;
    network.link_count = method == JOIN_BY_CUTS ? network.link_count : 0;
    const int *members = encode_closed_set(cnf, &network, component->root);
    int *rooted = COPY_ARRAY(cnf->scope, members, network.count);
    rooted[component->root] = TRUE_LITERAL;
    network.literals = rooted;
    encode_joined(cnf, method, network, component->radius, TRUE_LITERAL);
    return members;
}

long long estimate_joining(JoinMethod method, const Network *network, int radius) {
    const long long nodes = network->count, ways = network->starts[network->count];
    const long long closed_set = 6 * nodes + 4 * ways;
    if (method == JOIN_BY_LAYERS)
        return closed_set * (radius + 1);
    if (method == JOIN_BY_RANKS)
        return closed_set + (9 * rank_bits(network) + 3) * ways + 20 * nodes;
    return closed_set + closed_set / 2;
}
