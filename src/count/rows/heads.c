#include "count/rows/row_graph.h"

#include <math.h>

/* For each layer and node, the paths that lead there from the start, or else on to the end. */
static double **count_paths(Scope *scope, const RowGraph *graph, bool from_start) {
    double **counts = NEW_ARRAY(scope, double *, graph->height + 1);
    for (int depth = 0; depth <= graph->height; depth++)
        counts[depth] = NEW_ARRAY(scope, double, nodes_at(graph, depth));
    const int origin = from_start ? 0 : graph->height;
    for (int node = 0; node < nodes_at(graph, origin); node++)
        counts[origin][node] = 1;
    for (int i = 0; i < graph->height; i++) {
        const int depth = from_start ? i : graph->height - 1 - i;
        const ArcLayer *layer = &graph->layers[depth];
        for (int node = 0; node < nodes_at(graph, depth); node++) {
            check_stop_at(scope, node);
            for (int arc = layer->starts.items[node]; arc < layer->starts.items[node + 1]; arc++) {
                double *above = &counts[depth][node],
                       *below = &counts[depth + 1][layer->arcs.items[arc].node];
                *(from_start ? below : above) += *(from_start ? above : below);
            }
        }
    }
    return counts;
}

static int cheapest_cut(Scope *outer, const RowGraph *graph) {
    const double tail_cost = 2;
    Scope *scope = scope_open(outer);
    double **heads = count_paths(scope, graph, true), **tails = count_paths(scope, graph, false);
    int best = graph->height;
    double least = INFINITY;
    for (int cut = 1; cut <= graph->height; cut++) {
        double cost = 0;
        for (int node = 0; node < nodes_at(graph, cut); node++)
            if (heads[cut][node] > 0)
                cost += heads[cut][node] * ceil(tails[cut][node] / MOST_TAILS) +
                        tail_cost * tails[cut][node];
        best = cost < least ? cut : best;
        least = fmin(least, cost);
    }
    scope_close(scope);
    return best;
}

static ArcLayer reverse_layer(Scope *scope, const RowGraph *graph, int depth) {
    const ArcLayer *layer = &graph->layers[depth];
    const int ends = nodes_at(graph, depth + 1);
    ArcLayer back = {{NEW_ARRAY(scope, int, ends + 2), ends + 1, ends + 2}, {0}};
    RESERVE(scope, back.arcs, layer->arcs.count);
    int *starts = back.starts.items;
    FOR_EACH (const Arc, arc, layer->arcs)
        starts[arc->node + 2]++;
    for (int end = 0; end < ends; end++)
        starts[end + 2] += starts[end + 1];
    for (int node = 0; node < nodes_at(graph, depth); node++) {
        check_stop_at(scope, node);
        for (int i = layer->starts.items[node]; i < layer->starts.items[node + 1]; i++) {
            const Arc arc = layer->arcs.items[i];
            back.arcs.items[starts[arc.node + 1]++] = (Arc){arc.row, node};
        }
    }
    return back;
}

Heads heads_new(Scope *scope, const RowGraph *graph) {
    const int length = cheapest_cut(scope, graph);
    const Heads heads = {length, nodes_at(graph, length), NEW_ARRAY(scope, ArcLayer, length)};
    for (int depth = 0; depth < length; depth++)
        heads.layers[depth] = reverse_layer(scope, graph, depth);
    return heads;
}
