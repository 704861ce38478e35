/* Layers follow a breadth-first search. A node gets a new variable only in a layer after one of its
 * neighbours did, which from one known root of a plane grid is every other layer.
 *
 * Ranks are binary numbers. Every true node but a root has a true neighbour of lower rank, so
 * following those ends at a root. */
#include "solve/encode/reach.h"

typedef struct {
    Cnf *cnf;
    const Network *network;
    int *reached;
    int *layers; /* in which each node's literal last changed */
    Ints clause;
} Layering;

int *define_root(Cnf *cnf, const Network *network) {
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

int *define_layers(Cnf *cnf, const Network *network, const int *roots, int radius) {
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

/* A literal that is true only if one rank is below another. Each is the first of its variables. */
static int imply_below(Cnf *cnf, int low, int high, int bits) {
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

void encode_ranks(Cnf *cnf, const Network *network, const int *roots, int guard) {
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
                imply_below(cnf, first + *other * bits, first + node * bits, bits);
            CLAUSE(cnf, -is_parent, network->literals[*other]);
            PUSH(cnf->scope, clause, is_parent);
        }
        cnf_add(cnf, clause.items, clause.count);
    }
}

long long estimate_layers(const Network *network, int radius) {
    return (4LL * network->starts[network->count] + 6LL * network->count) * (radius + 1);
}

long long estimate_ranks(const Network *network) {
    return (9LL * rank_bits(network) + 3) * network->starts[network->count] + 20LL * network->count;
}
