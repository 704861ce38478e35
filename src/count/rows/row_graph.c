#include "count/rows/row_graph.h"

#include <math.h>

enum { CONTENT_BITS = 16, CONTENTS_PER_WORD = WORD_BITS / CONTENT_BITS, BATCH = 4096 };
enum { MOST_VISITS = 8192 /* in a row; each is a level of recursion */ };

typedef struct {
    Scope *scope;
    Job *job;
    RowGraph *graph;
    ArcLayer *layer;
    const Walk *walk;
    int first, count; /* of the row's visits */
    Step *steps;
    Word *keys; /* the state before each of them, and after the last */
    Word *row;
    Table nodes; /* of the next layer */
    int work;
} RowLister;

static int nodes_at(const RowGraph *graph, int depth) {
    return depth < graph->height ? graph->layers[depth].starts.count - 1 : graph->end_count;
}

int row_content(const RowGraph *graph, int row, int place) {
    const Word word = table_key(&graph->rows, (size_t)row)[place / CONTENTS_PER_WORD];
    return (uint16_t)(word >> place % CONTENTS_PER_WORD * CONTENT_BITS);
}

static void set_content(Word *row, int place, int symbol) {
    const int shift = place % CONTENTS_PER_WORD * CONTENT_BITS;
    Word *word = &row[place / CONTENTS_PER_WORD];
    *word = (*word & ~((Word)UINT16_MAX << shift)) | (Word)(uint16_t)symbol << shift;
}

/* `place` is how many of the row's cells are filled. */
static void extend_row(RowLister *lister, int index, int place) {
    const int words = lister->walk->words;
    Word *key = lister->keys + index * words;
    if (index == lister->count) {
        const RowArc arc = {table_intern(&lister->graph->rows, lister->row),
                            table_intern(&lister->nodes, key)};
        PUSH(lister->scope, lister->layer->arcs, arc);
        return;
    }
    lister->work += lister->steps[index].count * (1 + words / 4);
    if (lister->work >= BATCH) {
        job_spend(lister->scope, lister->job, lister->work);
        lister->work = 0;
    }
    const Visit *visit = &lister->walk->visits[lister->first + index];
    const bool is_cell =
        visit->site != NO_SITE && visit->site < lister->walk->problem->model->cell_count;
    FOR_EACH (const Move, move, lister->steps[index])
        if (apply_move(move, key, key + words, words)) {
            if (is_cell)
                set_content(lister->row, place, visit->symbols[move->choice]);
            extend_row(lister, index + 1, place + is_cell);
        }
}

static void build_layer(RowLister *lister, const Lines *lines, int depth) {
    const Walk *walk = lister->walk;
    lister->first = walk->positions[line_cell(lines, depth, 0)];
    lister->count = (depth + 1 < lines->count ? walk->positions[line_cell(lines, depth + 1, 0)]
                                              : walk->length) -
                    lister->first;
    if (lister->count > MOST_VISITS)
        fail(lister->scope, STATUS_BAD_INPUT, "the rules are too intricate for the rows engine");
    Scope *scratch = scope_open(lister->scope);
    lister->steps = NEW_ARRAY(scratch, Step, lister->count);
    lister->keys = NEW_ARRAY(scratch, Word, (lister->count + 1) * walk->words);
    for (int i = 0; i < lister->count; i++)
        lister->steps[i] = step_new(scratch, walk, lister->first + i);
    Table sources = lister->nodes;
    lister->nodes = table_new(lister->scope, walk->words, 0);
    ArcLayer *layer = lister->layer = &lister->graph->layers[depth];
    PUSH(lister->scope, layer->starts, 0);
    for (size_t node = 0; node < sources.count; node++) {
        if (node % BATCH == 0)
            job_advance(lister->job, 0);
        copy_words(lister->keys, table_key(&sources, node), walk->words);
        extend_row(lister, 0, 0);
        PUSH(lister->scope, layer->starts, layer->arcs.count);
    }
    table_release(&sources);
    scope_close(scratch);
}

#define SHRINK(scope, vector)                                                                      \
    ((vector).items =                                                                              \
         scope_resize(scope, (vector).items, (size_t)(vector).capacity * sizeof *(vector).items,   \
                      (size_t)((vector).count + 1) * sizeof *(vector).items),                      \
     (vector).capacity = (vector).count + 1)

/* `later` has the new number of each node of the next layer, or -1 if it is a dead end. Returns the
 * same for this layer, whose first node stays if it is the start. */
static Ints drop_dead_ends(Scope *scope, ArcLayer *layer, const Ints *later, bool is_first) {
    Ints numbers = {0};
    int kept = 0, nodes = 0;
    for (int node = 1, arc = 0; node < layer->starts.count; node++) {
        check_stop_at(scope, node);
        for (; arc < layer->starts.items[node]; arc++) {
            const RowArc old = layer->arcs.items[arc];
            if (later->items[old.node] >= 0)
                layer->arcs.items[kept++] = (RowArc){old.row, later->items[old.node]};
        }
        const bool is_live = is_first || kept > layer->starts.items[nodes];
        PUSH(scope, numbers, is_live ? nodes : -1);
        if (is_live)
            layer->starts.items[++nodes] = kept;
    }
    layer->starts.count = nodes + 1;
    layer->arcs.count = kept;
    SHRINK(scope, layer->starts);
    SHRINK(scope, layer->arcs);
    return numbers;
}

static void keep_live_part(Scope *scope, RowGraph *graph) {
    Ints later = {0};
    for (int node = 0; node < graph->end_count; node++)
        PUSH(scope, later, node);
    bool *is_live = NEW_ARRAY(scope, bool, graph->rows.count);
    for (int depth = graph->height - 1; depth >= 0; depth--) {
        const Ints numbers = drop_dead_ends(scope, &graph->layers[depth], &later, depth == 0);
        scope_release(scope, later.items, (size_t)later.capacity * sizeof *later.items);
        later = numbers;
        FOR_EACH (const RowArc, arc, graph->layers[depth].arcs) {
            graph->live_rows += !is_live[arc->row];
            is_live[arc->row] = true;
        }
    }
}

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
    FOR_EACH (const RowArc, arc, layer->arcs)
        starts[arc->node + 2]++;
    for (int end = 0; end < ends; end++)
        starts[end + 2] += starts[end + 1];
    for (int node = 0; node < nodes_at(graph, depth); node++) {
        check_stop_at(scope, node);
        for (int i = layer->starts.items[node]; i < layer->starts.items[node + 1]; i++) {
            const RowArc arc = layer->arcs.items[i];
            back.arcs.items[starts[arc.node + 1]++] = (RowArc){arc.row, node};
        }
    }
    return back;
}

RowGraph row_graph_new(Scope *scope, Job *job, const Walk *walk) {
    const Lines *lines =
        walk->course == BY_ROWS ? &walk->problem->rows.lines : &walk->problem->columns.lines;
    const int row_words = words_for_bits(lines->length * CONTENT_BITS);
    RowGraph graph = {lines->count, lines->length, NEW_ARRAY(scope, ArcLayer, lines->count),
                      .rows = table_new(scope, row_words, 0)};
    RowLister lister = {.scope = scope,
                        .job = job,
                        .graph = &graph,
                        .walk = walk,
                        .row = NEW_ARRAY(scope, Word, row_words),
                        .nodes = table_new(scope, walk->words, 0)};
    table_intern(&lister.nodes, NEW_ARRAY(scope, Word, walk->words));
    for (int depth = 0; depth < graph.height; depth++)
        build_layer(&lister, lines, depth);
    graph.end_count = (int)lister.nodes.count;
    keep_live_part(scope, &graph);
    graph.cut = cheapest_cut(scope, &graph);
    graph.cut_count = nodes_at(&graph, graph.cut);
    for (int depth = 0; depth < graph.cut; depth++)
        graph.layers[depth] = reverse_layer(scope, &graph, depth);
    return graph;
}
