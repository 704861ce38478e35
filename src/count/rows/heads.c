#include "count/rows/heads.h"

#include "count/rows/tails.h"

#include <math.h>

enum { LEAST_PREFIXES = 1024, PREFIXES_PER_SHARD = 32 };

/* For each layer and node, the paths that lead there from the start, or on to the layer `end`. */
typedef double **PathCounts;

static PathCounts no_paths(Scope *scope, const RowGraph *graph) {
    PathCounts counts = NEW_ARRAY(scope, double *, graph->height + 1);
    for (int depth = 0; depth <= graph->height; depth++)
        counts[depth] = NEW_ARRAY(scope, double, nodes_at(graph, depth));
    return counts;
}

static PathCounts count_heads(Scope *scope, const RowGraph *graph) {
    PathCounts counts = no_paths(scope, graph);
    counts[0][0] = 1;
    for (int depth = 0; depth < graph->height; depth++) {
        const ArcLayer *layer = &graph->layers[depth];
        for (int node = 0; node < nodes_at(graph, depth); node++) {
            check_stop_at(scope, node);
            for (int arc = layer->starts.items[node]; arc < layer->starts.items[node + 1]; arc++)
                counts[depth + 1][layer->arcs.items[arc].node] += counts[depth][node];
        }
    }
    return counts;
}

static PathCounts count_tails(Scope *scope, const RowGraph *graph, int end) {
    PathCounts counts = no_paths(scope, graph);
    for (int node = 0; node < nodes_at(graph, end); node++)
        counts[end][node] = 1;
    for (int depth = end - 1; depth >= 0; depth--) {
        const ArcLayer *layer = &graph->layers[depth];
        for (int node = 0; node < nodes_at(graph, depth); node++) {
            check_stop_at(scope, node);
            for (int arc = layer->starts.items[node]; arc < layer->starts.items[node + 1]; arc++)
                counts[depth][node] += counts[depth + 1][layer->arcs.items[arc].node];
        }
    }
    return counts;
}

/* Shards are dealt the paths of this length, in order. Stored records depend on it. */
static int prefix_length(Job *job, const RowGraph *graph, PathCounts heads) {
    const double wanted = LEAST_PREFIXES + PREFIXES_PER_SHARD * job->shard.count;
    int length = 0;
    job->split = 1;
    for (double paths = 1; length + 1 < graph->height && paths < wanted;) {
        length++;
        paths = 0;
        for (int node = 0; node < nodes_at(graph, length); node++)
            paths += heads[length][node];
        job->split += (uint64_t)paths;
    }
    return job->shard.count > 1 ? length : 0;
}

static int cheapest_cut(Scope *outer, const RowGraph *graph, PathCounts heads, int earliest) {
    const double tail_cost = 2;
    Scope *scope = scope_open(outer);
    PathCounts tails = count_tails(scope, graph, graph->height);
    int best = graph->height;
    double least = INFINITY;
    for (int cut = earliest; cut <= graph->height; cut++) {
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

/* `onward` has the paths from each node of the next layer to the end of the prefixes. */
static BackLayer reverse_layer(Scope *scope, const Job *job, const RowGraph *graph, int depth,
                               const double *onward) {
    const ArcLayer *layer = &graph->layers[depth];
    const int ends = nodes_at(graph, depth + 1);
    const BackLayer back = {NEW_ARRAY(scope, int, ends + 2),
                            NEW_ARRAY(scope, BackArc, layer->arcs.count)};
    FOR_EACH (const Arc, arc, layer->arcs)
        back.starts[arc->node + 2]++;
    for (int end = 0; end < ends; end++)
        back.starts[end + 2] += back.starts[end + 1];
    for (int node = 0; node < nodes_at(graph, depth); node++) {
        check_stop_at(scope, node);
        long long rank = 0;
        for (int i = layer->starts.items[node]; i < layer->starts.items[node + 1]; i++) {
            const Arc arc = layer->arcs.items[i];
            back.arcs[back.starts[arc.node + 1]++] =
                (BackArc){arc.row, node, (int)(rank % job->shard.count)};
            rank += (long long)onward[arc.node];
        }
    }
    return back;
}

Heads heads_new(Scope *scope, Job *job, const RowGraph *graph) {
    Scope *scratch = scope_open(scope);
    PathCounts reaching = count_heads(scratch, graph);
    const int prefix = prefix_length(job, graph, reaching);
    const int length = cheapest_cut(scratch, graph, reaching, max_int(1, prefix));
    PathCounts onward = count_tails(scratch, graph, prefix);
    const Heads heads = {length, nodes_at(graph, length), NEW_ARRAY(scope, BackLayer, length)};
    for (int depth = 0; depth < length; depth++)
        heads.layers[depth] = reverse_layer(scope, job, graph, depth, onward[depth + 1]);
    scope_close(scratch);
    return heads;
}
