#include "formula/network.h"

Network network_new(Scope *scope, Ints literals, Pairs pairs) {
    int *starts = NEW_ARRAY(scope, int, literals.count + 2);
    int *neighbours = NEW_ARRAY(scope, int, 2 * pairs.count);
    FOR_EACH (const Pair, pair, pairs) {
        starts[pair->first + 2]++;
        starts[pair->second + 2]++;
    }
    for (int node = 0; node < literals.count; node++)
        starts[node + 2] += starts[node + 1];
    /* Filling moves each entry from its node's start to its end, which is the next one's start. */
    FOR_EACH (const Pair, pair, pairs) {
        neighbours[starts[pair->first + 1]++] = pair->second;
        neighbours[starts[pair->second + 1]++] = pair->first;
    }
    return (Network){literals.count, literals.items, starts, neighbours};
}

static void list_vertices(Scope *scope, const Graph *graph, Ints *literals, Pairs *pairs) {
    int *nodes = NEW_ARRAY(scope, int, graph->vertex_count);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        nodes[vertex] = literals->count;
        if (graph->vertices[vertex] != FALSE_LITERAL)
            PUSH(scope, *literals, graph->vertices[vertex]);
    }
    FOR_EACH (const GraphEdge, edge, graph->edges)
        if (graph->vertices[edge->from] != FALSE_LITERAL &&
            graph->vertices[edge->to] != FALSE_LITERAL)
            PUSH(scope, *pairs, (Pair){nodes[edge->from], nodes[edge->to]});
}

static void list_edges(Scope *scope, const Graph *graph, Ints *literals, Pairs *pairs) {
    int *degrees = NEW_ARRAY(scope, int, graph->vertex_count);
    int *nodes_at = NEW_ARRAY(scope, int, graph->vertex_count *DIRECTIONS);
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        if (edge->literal == FALSE_LITERAL)
            continue;
        const int ends[] = {edge->from, edge->to};
        for (int end = 0; end < 2; end++) {
            int *others = &nodes_at[ends[end] * DIRECTIONS];
            for (int i = 0; i < degrees[ends[end]]; i++)
                PUSH(scope, *pairs, (Pair){others[i], literals->count});
            others[degrees[ends[end]]++] = literals->count;
        }
        PUSH(scope, *literals, edge->literal);
    }
}

Network network_of_graph(Scope *scope, const Graph *graph) {
    Ints literals = {0};
    Pairs pairs = {0};
    (graph->vertices ? list_vertices : list_edges)(scope, graph, &literals, &pairs);
    return network_new(scope, literals, pairs);
}

Network network_of_cells(Scope *scope, const Geometry *geometry) {
    const int count = geometry->height * geometry->width;
    Pairs pairs = {0};
    for (int cell = 0; cell < count; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(geometry, cell, direction);
            if (other > cell)
                PUSH(scope, pairs, (Pair){cell, other});
        }
    return network_new(scope, (Ints){.count = count}, pairs);
}
