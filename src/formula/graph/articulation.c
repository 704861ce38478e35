/* Hopcroft and Tarjan's search for articulation points, from a true node: a node is needed if a
 * subtree below it has a true node and no edge that leads above it. The flood's marks number the
 * nodes in the order in which they are met. */
#include "formula/graph/articulation.h"

typedef struct {
    int node;
    int next;      /* index of the neighbour to try */
    long long low; /* the earliest node that its subtree has an edge to */
    bool has_true; /* in its subtree */
} Descent;

static Descent descend(Flood *flood, int node) {
    flood->marks[node] = ++flood->mark;
    return (Descent){node, flood->network.starts[node], flood->mark, is_true_node(flood, node)};
}

static void return_to(Flood *flood, Descent *parent, const Descent *child) {
    parent->low = child->low < parent->low ? child->low : parent->low;
    parent->has_true |= child->has_true;
    if (child->has_true && child->low >= flood->marks[parent->node] &&
        !is_true_node(flood, parent->node))
        PUSH(flood->scope, flood->exits, parent->node);
}

static void search_from(Flood *flood, int root, Descent *stack) {
    const Network *network = &flood->network;
    const long long before = flood->mark;
    stack[0] = descend(flood, root);
    for (int depth = 0; depth >= 0;) {
        Descent *top = &stack[depth];
        if (top->next == network->starts[top->node + 1]) {
            if (depth-- > 0)
                return_to(flood, top - 1, top);
            continue;
        }
        const int other = network->neighbours[top->next++];
        if (flood->marks[other] > before)
            top->low = flood->marks[other] < top->low ? flood->marks[other] : top->low;
        else if (!is_false_node(flood, other))
            stack[++depth] = descend(flood, other);
    }
    for (int node = 0; node < network->count; node++)
        if (flood->marks[node] <= before && !is_false_node(flood, node))
            PUSH(flood->scope, flood->walls, node);
}

void find_articulation(Flood *flood) {
    const size_t room = (size_t)flood->network.count * sizeof(Descent);
    int root = 0;
    flood->exits.count = flood->walls.count = 0;
    while (root < flood->network.count && !is_true_node(flood, root))
        root++;
    if (root == flood->network.count)
        return;
    Descent *stack = scope_resize(flood->scope, NULL, 0, room);
    search_from(flood, root, stack);
    scope_release(flood->scope, stack, room);
}
