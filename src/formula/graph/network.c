#include "formula/graph/network.h"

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
    return (Network){literals.count, literals.items, starts, .neighbours = neighbours};
}

Network network_of_incidence(Scope *scope, const Graph *graph) {
    const int count = graph->edges.count;
    Pairs pairs = {0};
    for (int i = 0; i < count; i++) {
        PUSH(scope, pairs, (Pair){i, count + graph->edges.items[i].from});
        PUSH(scope, pairs, (Pair){i, count + graph->edges.items[i].to});
    }
    return network_new(scope, (Ints){.count = count + graph->vertex_count}, pairs);
}

static Network network_of_edges(Scope *scope, const Graph *graph) {
    const Network incidence = network_of_incidence(scope, graph);
    Ints literals = {0};
    Pairs pairs = {0};
    int *sites = NEW_ARRAY(scope, int, graph->edges.count);
    Pair *ends = NEW_ARRAY(scope, Pair, graph->edges.count);
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        const int node = literals.count;
        PUSH(scope, literals, edge->literal);
        sites[node] = edge->site;
        ends[node] = (Pair){edge->from, edge->to};
        FOR_NEIGHBOURS (vertex, &incidence, node)
            FOR_NEIGHBOURS (other, &incidence, *vertex)
                if (*other < node)
                    PUSH(scope, pairs, (Pair){*other, node});
    }
    Network network = network_new(scope, literals, pairs);
    network.sites = sites;
    network.ends = ends;
    return network;
}

Network network_of_graph(Scope *scope, const Graph *graph) {
    if (!graph->vertices)
        return network_of_edges(scope, graph);
    Ints literals = {0}, sites = {0};
    Pairs pairs = {0};
    int *nodes = NEW_ARRAY(scope, int, graph->vertex_count);
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        if (graph->vertices[vertex] != FALSE_LITERAL) {
            nodes[vertex] = literals.count;
            PUSH(scope, literals, graph->vertices[vertex]);
            PUSH(scope, sites, vertex);
        }
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        if (edge->literal == TRUE_LITERAL) {
            PUSH(scope, pairs, (Pair){nodes[edge->from], nodes[edge->to]});
            continue;
        }
        PUSH(scope, pairs, (Pair){nodes[edge->from], literals.count});
        PUSH(scope, pairs, (Pair){literals.count, nodes[edge->to]});
        PUSH(scope, literals, edge->literal);
        PUSH(scope, sites, edge->site);
    }
    Network network = network_new(scope, literals, pairs);
    network.sites = sites.items;
    return network;
}

Network network_of_cells(Scope *scope, const Model *model) {
    int *starts = NEW_ARRAY(scope, int, model->cell_count + 1);
    Ints neighbours = {0};
    RESERVE(scope, neighbours, DIRECTIONS * model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++) {
        for (int side = 0; side < DIRECTIONS && site_given(model, cell) != HOLE; side++) {
            const int other = cell_beside(&model->geometry, cell, side);
            if (other != NO_SITE && site_given(model, other) != HOLE)
                PUSH(scope, neighbours, other);
        }
        starts[cell + 1] = neighbours.count;
    }
    return (Network){.count = model->cell_count, .starts = starts, .neighbours = neighbours.items};
}
