#include "count/rows/row_graph.h"

#include "count/sweep/step.h"

enum { CONTENT_BITS = 16, CONTENTS_PER_WORD = WORD_BITS / CONTENT_BITS, BATCH = 4096 };

typedef struct {
    Scope *scope;
    Job *job;
    RowGraph *graph;
    Layer *layer;
    Step *steps;
    Word *keys; /* the state before each place of the row, and after the last */
    Word *row;
    Table nodes; /* of the next layer */
    int work;
} Builder;

int row_content(const RowGraph *graph, int row, int place) {
    const Word word = table_key(&graph->rows, (size_t)row)[place / CONTENTS_PER_WORD];
    return (uint16_t)(word >> place % CONTENTS_PER_WORD * CONTENT_BITS);
}

static void set_content(Word *row, int place, int symbol) {
    const int shift = place % CONTENTS_PER_WORD * CONTENT_BITS;
    Word *word = &row[place / CONTENTS_PER_WORD];
    *word = (*word & ~((Word)UINT16_MAX << shift)) | (Word)(uint16_t)symbol << shift;
}

static void extend_row(Builder *builder, int place) {
    const int words = builder->nodes.key_words;
    Word *key = builder->keys + place * words;
    if (place == builder->graph->width) {
        const Arc arc = {table_intern(&builder->graph->rows, builder->row),
                         table_intern(&builder->nodes, key)};
        PUSH(builder->scope, builder->layer->arcs, arc);
        return;
    }
    builder->work += builder->steps[place].count * (1 + words / 4);
    if (builder->work >= BATCH) {
        job_spend(builder->scope, builder->job, builder->work);
        builder->work = 0;
    }
    FOR_EACH (const Move, move, builder->steps[place])
        if (apply_move(move, key, key + words, words)) {
            set_content(builder->row, place, move->symbol);
            extend_row(builder, place + 1);
        }
}

static void build_layer(Builder *builder, const Frontier *frontier, int index) {
    const int width = builder->graph->width;
    Scope *scratch = scope_open(builder->scope);
    for (int place = 0; place < width; place++)
        builder->steps[place] = step_new(scratch, frontier, index * width + place);
    Table sources = builder->nodes;
    builder->nodes = table_new(builder->scope, frontier->words, 0);
    Layer *layer = builder->layer = &builder->graph->layers[index];
    PUSH(builder->scope, layer->starts, 0);
    for (size_t node = 0; node < sources.count; node++) {
        if (node % BATCH == 0)
            job_advance(builder->job, 0);
        copy_words(builder->keys, table_key(&sources, node), frontier->words);
        extend_row(builder, 0);
        PUSH(builder->scope, layer->starts, layer->arcs.count);
    }
    table_release(&sources);
    scope_close(scratch);
}

static void drop_dead_ends(Scope *scope, Layer *layer, const Layer *next) {
    const int *onward = next->starts.items;
    int kept = 0;
    for (int node = 1, arc = 0; node < layer->starts.count; node++) {
        check_stop_at(scope, node);
        for (; arc < layer->starts.items[node]; arc++) {
            const int target = layer->arcs.items[arc].node;
            if (onward[target] < onward[target + 1])
                layer->arcs.items[kept++] = layer->arcs.items[arc];
        }
        layer->starts.items[node] = kept;
    }
    layer->arcs.count = kept;
}

RowGraph row_graph_new(Scope *scope, Job *job, const Frontier *frontier) {
    const int height = frontier->lines.count, width = frontier->lines.length;
    const int row_words = words_for_bits(width * CONTENT_BITS);
    RowGraph graph = {height, width, NEW_ARRAY(scope, Layer, height), 0,
                      table_new(scope, row_words, 0)};
    Builder builder = {.scope = scope,
                       .job = job,
                       .graph = &graph,
                       .steps = NEW_ARRAY(scope, Step, width),
                       .keys = NEW_ARRAY(scope, Word, (width + 1) * frontier->words),
                       .row = NEW_ARRAY(scope, Word, row_words),
                       .nodes = table_new(scope, frontier->words, 0)};
    table_intern(&builder.nodes, builder.keys);
    for (int index = 0; index < height; index++)
        build_layer(&builder, frontier, index);
    graph.end_count = (int)builder.nodes.count;
    for (int index = height - 2; index >= 0; index--)
        drop_dead_ends(scope, &graph.layers[index], &graph.layers[index + 1]);
    return graph;
}
