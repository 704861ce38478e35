#include "solve/encode/connected.h"

#include "base/limits.h"
#include "solve/encode/cycles.h"
#include "solve/encode/planarity.h"

/* Layers tell propagation how far a component can reach, which is worth many rounds of cuts. */
enum { MOST_LAYER_LITERALS = 4000000 };

static JoinMethod component_method(const Encoding *encoding, const RootedComponent *component) {
    const bool is_bounded = component->radius < component->network.count - 1;
    if (encoding->joining == JOIN_BY_CUTS && is_bounded &&
        estimate_joining(JOIN_BY_LAYERS, &component->network, component->radius) <=
            MOST_LAYER_LITERALS)
        return JOIN_BY_LAYERS;
    return encoding->joining;
}

/* A path of lines meets each vertex once, and the two ways round a loop share them. */
static int radius_of(const Graph *graph, const Network *network) {
    if (graph->vertices)
        return network->count - 1;
    return min_int(network->count - 1, graph->vertex_count / (graph->is_loop ? 2 : 1));
}

static long long estimate_all(const Encoding *encoding) {
    long long size = 0;
    FOR_EACH (const Primitive, primitive, encoding->formula->primitives) {
        if (primitive->kind == PRIMITIVE_COMPONENT)
            size += estimate_joining(component_method(encoding, primitive->component),
                                     &primitive->component->network, primitive->component->radius);
        if (primitive->kind == PRIMITIVE_ACYCLIC || primitive->kind == PRIMITIVE_PIECES)
            size += estimate_cycles(encoding, primitive);
        if (primitive->kind == PRIMITIVE_CONNECTED && encoding->joining != JOIN_BY_CUTS) {
            Scope *scope = scope_open(encoding->cnf->scope);
            const Network network = network_of_graph(scope, primitive->graph);
            size += estimate_joining(encoding->joining, &network,
                                     radius_of(primitive->graph, &network));
            scope_close(scope);
        }
    }
    return size;
}

long long plan_joining(Encoding *encoding, long long rest) {
    encoding->joining = encoding->for_export ? JOIN_BY_LAYERS : JOIN_BY_CUTS;
    const long long size = estimate_all(encoding);
    if (!encoding->for_export || rest + size <= MAX_FORMULA_SIZE)
        return size;
    encoding->joining = JOIN_BY_RANKS;
    return estimate_all(encoding);
}

static int *encoded_literals(Encoding *encoding, const int *literals, int count) {
    int *encoded = NEW_ARRAY(encoding->cnf->scope, int, count);
    for (int i = 0; i < count; i++)
        encoded[i] = encoded_literal(encoding, literals[i]);
    return encoded;
}

static bool is_in_neither(const Graph *graph, const Graph *other, int cell) {
    return graph->vertices[cell] == FALSE_LITERAL && other->vertices[cell] == FALSE_LITERAL;
}

static bool share_the_grid(const Graph *graph, const Graph *other) {
    if (!graph->is_orthogonal || !other->is_orthogonal)
        return false;
    for (int cell = 0; cell < graph->vertex_count; cell++)
        if (graph->vertices[cell] != -other->vertices[cell] && !is_in_neither(graph, other, cell))
            return false;
    return true;
}

static void forbid_crossings(Encoding *encoding, const Primitive *primitive) {
    const Graph *graph = primitive->graph;
    for (const Primitive *other = encoding->formula->primitives.items; other < primitive; other++) {
        if (other->kind != PRIMITIVE_CONNECTED || !share_the_grid(graph, other->graph))
            continue;
        int *colours = encoded_literals(encoding, graph->vertices, graph->vertex_count);
        for (int cell = 0; cell < graph->vertex_count; cell++)
            if (is_in_neither(graph, other->graph, cell))
                colours[cell] = 0;
        const int lapses[] = {-encoded_literal(encoding, primitive->guard),
                              -encoded_literal(encoding, other->guard)};
        const int guard = -cnf_define_or(encoding->cnf, lapses, lapses[0] == lapses[1] ? 1 : 2);
        encode_no_crossing(encoding->cnf, &encoding->model->geometry, colours, guard);
        return;
    }
}

void encode_connected(Encoding *encoding, const Primitive *primitive) {
    Network network = network_of_graph(encoding->cnf->scope, primitive->graph);
    network.literals = encoded_literals(encoding, network.literals, network.count);
    encode_joined(encoding->cnf, encoding->joining, network, radius_of(primitive->graph, &network),
                  encoded_literal(encoding, primitive->guard));
    encoding->has_free_variables |= encoding->joining == JOIN_BY_RANKS;
    forbid_crossings(encoding, primitive);
}

void encode_component(Encoding *encoding, const Primitive *primitive) {
    RootedComponent component = *primitive->component;
    component.network.literals =
        encoded_literals(encoding, component.network.literals, component.network.count);
    const int *members =
        encode_members(encoding->cnf, component_method(encoding, &component), &component);
    encoding->has_free_variables |= encoding->joining == JOIN_BY_RANKS;
    for (int node = 0; node < component.network.count; node++)
        if (node != component.root)
            encoding->literals.items[component.members[node]] = members[node];
}
