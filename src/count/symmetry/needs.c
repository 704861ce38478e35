#include "count/symmetry/needs.h"

#include <string.h>

enum { CLASH = -3 };

typedef struct {
    int weight;
    int *givens; /* for each kind of row */
    Bounds *bounds;
} Need;

typedef struct {
    Scope *scope;
    Job *job;
    const Merging *rows;
    NodeNeeds *nodes;
    Word *key;
    Need from, to;
    bool *is_free;               /* for each symbol */
    int free_symbol, free_count; /* the first of those stands for them all */
} NeedTracer;

static size_t givens_bytes(const Merging *rows) {
    return (size_t)rows->kinds.count * sizeof(int);
}

static size_t bounds_bytes(const Merging *rows) {
    return (size_t)rows->measures->count * sizeof(Bounds);
}

static Need need_new(Scope *scope, const Merging *rows) {
    return (Need){0, NEW_ARRAY(scope, int, rows->kinds.count),
                  NEW_ARRAY(scope, Bounds, rows->measures->count)};
}

static int find_need(NeedTracer *tracer, int node, const Need *need) {
    const Merging *rows = tracer->rows;
    char *bytes = (char *)(tracer->key + 1);
    tracer->key[0] = (Word)need->weight;
    memcpy(bytes, need->givens, givens_bytes(rows));
    memcpy(bytes + givens_bytes(rows), need->bounds, bounds_bytes(rows));
    const int index = table_intern(&tracer->nodes[node].table, tracer->key);
    if (index == tracer->nodes[node].weights.count)
        PUSH(tracer->scope, tracer->nodes[node].weights, need->weight);
    return index;
}

static void read_need(const Merging *rows, const Word *key, Need *need) {
    const char *bytes = (const char *)(key + 1);
    need->weight = (int)key[0];
    memcpy(need->givens, bytes, givens_bytes(rows));
    memcpy(need->bounds, bytes + givens_bytes(rows), bounds_bytes(rows));
}

/* What the column's givens demand of the block's rows: a symbol, UNDECIDED or CLASH. */
static int given_under(const Merging *rows, const Need *need, const LineBlock *block) {
    int symbol = UNDECIDED;
    for (int kind = 0; kind < rows->kinds.count; kind++) {
        const int given = need->givens[kind];
        if (block->taken[kind] == 0 || given == UNDECIDED)
            continue;
        if (symbol != UNDECIDED && symbol != given)
            return CLASH;
        symbol = given;
    }
    return symbol;
}

static void add_outlet(NeedTracer *tracer, const MergeEdge *edge, int symbol, int symbols,
                       EdgeOutlets *outlets) {
    const Merging *rows = tracer->rows;
    const int added = rows->blocks.items[edge->block].weight;
    Bounds *bounds = memcpy(tracer->to.bounds, tracer->from.bounds, bounds_bytes(rows));
    bounds[symbol] =
        (Bounds){max_int(0, bounds[symbol].least - added), bounds[symbol].most - added};
    for (int sum = rows->measures->symbols; sum < rows->measures->count; sum++) {
        const int part = added * weight_in(rows->measures, sum, symbol);
        bounds[sum] = (Bounds){bounds[sum].least - part, bounds[sum].most - part};
    }
    if (!tighten_measures(bounds, rows->measures, rows->nodes.items[edge->target].lines_left))
        return;
    const Outlet outlet = {symbol, find_need(tracer, edge->target, &tracer->to), symbols};
    PUSH(tracer->scope, outlets->outlets, outlet);
}

static void add_outlets(NeedTracer *tracer, const MergeEdge *edge, EdgeOutlets *outlets) {
    const Merging *rows = tracer->rows;
    const int *left = rows->nodes.items[edge->target].left;
    tracer->to.weight = tracer->from.weight;
    for (int kind = 0; kind < rows->kinds.count; kind++)
        tracer->to.givens[kind] = left[kind] > 0 ? tracer->from.givens[kind] : UNDECIDED;
    const int given = given_under(rows, &tracer->from, &rows->blocks.items[edge->block]);
    if (given >= 0)
        add_outlet(tracer, edge, given, 1, outlets);
    for (int symbol = 0; given == UNDECIDED && symbol < rows->measures->symbols; symbol++) {
        check_stop_at(tracer->scope, symbol);
        if (!tracer->is_free[symbol])
            add_outlet(tracer, edge, symbol, 1, outlets);
        else if (symbol == tracer->free_symbol)
            add_outlet(tracer, edge, symbol, tracer->free_count, outlets);
    }
    PUSH(tracer->scope, outlets->starts, outlets->outlets.count);
}

static void follow_edges(NeedTracer *tracer, int index) {
    const Merging *rows = tracer->rows;
    const MergeNode *node = &rows->nodes.items[index];
    const Table *table = &tracer->nodes[index].table;
    EdgeOutlets *edges = NEW_ARRAY(tracer->scope, EdgeOutlets, node->edges.count);
    tracer->nodes[index].edges = edges;
    for (int edge = 0; edge < node->edges.count; edge++) {
        PUSH(tracer->scope, edges[edge].starts, 0);
        for (size_t need = 0; need < table->count; need++) {
            job_spend(tracer->scope, tracer->job,
                      (long long)rows->measures->symbols * table->key_words);
            read_need(rows, table_key(table, need), &tracer->from);
            add_outlets(tracer, &node->edges.items[edge], &edges[edge]);
        }
    }
}

static int first_need(NeedTracer *tracer, const LineBlock *columns) {
    const Merging *rows = tracer->rows;
    const Need need = {columns->weight, tracer->to.givens, columns->profile.bounds};
    for (int kind = 0; kind < rows->kinds.count; kind++)
        need.givens[kind] =
            columns->profile.givens[rows->kinds.items[kind].profile - rows->side->profiles];
    return find_need(tracer, 0, &need);
}

/* A symbol is free in a line if it may fill any number of the cells that the others can spare. */
static void keep_free_symbols(const Merging *merging, bool *is_free) {
    FOR_EACH (const Kind, kind, merging->kinds) {
        const Bounds *bounds = kind->profile->bounds;
        int spare = merging->side->lines.length;
        for (int symbol = 0; symbol < merging->measures->symbols; symbol++)
            spare -= bounds[symbol].least;
        for (int symbol = 0; symbol < merging->measures->symbols; symbol++)
            is_free[symbol] &= bounds[symbol].least == 0 && bounds[symbol].most == spare;
    }
}

static void find_free_symbols(NeedTracer *tracer, const Merging *columns) {
    const Measures *measures = columns->measures;
    tracer->is_free = NEW_ARRAY(tracer->scope, bool, measures->symbols);
    memset(tracer->is_free, true, (size_t)measures->symbols * sizeof(bool));
    keep_free_symbols(tracer->rows, tracer->is_free);
    keep_free_symbols(columns, tracer->is_free);
    for (int i = 0; i < measures->weights.count; i++)
        tracer->is_free[i % measures->symbols] &= measures->weights.items[i] == 0;
    for (int symbol = 0; symbol < measures->symbols; symbol++)
        if (tracer->is_free[symbol] && tracer->free_count++ == 0)
            tracer->free_symbol = symbol;
}

Needs needs_new(Scope *scope, Job *job, const Merging *rows, const Merging *columns) {
    const int key_words = 1 + words_for_bits(8 * (int)(givens_bytes(rows) + bounds_bytes(rows)));
    const Needs needs = {rows, NEW_ARRAY(scope, NodeNeeds, rows->nodes.count),
                         NEW_ARRAY(scope, int, columns->blocks.count)};
    NeedTracer tracer = {.scope = scope,
                         .job = job,
                         .rows = rows,
                         .nodes = needs.nodes,
                         .key = NEW_ARRAY(scope, Word, key_words),
                         .from = need_new(scope, rows),
                         .to = need_new(scope, rows)};
    find_free_symbols(&tracer, columns);
    for (int node = 0; node < rows->nodes.count; node++)
        needs.nodes[node].table = table_new(scope, key_words, 0);
    for (int block = 0; block < columns->blocks.count; block++) {
        job_spend(scope, job, key_words);
        needs.first[block] = first_need(&tracer, &columns->blocks.items[block]);
    }
    for (int i = 0; i < rows->nodes.count; i++)
        follow_edges(&tracer, rows->order[i]);
    return needs;
}

void read_need_bounds(const Needs *needs, int node, int need, Bounds *bounds) {
    const Word *key = table_key(&needs->nodes[node].table, (size_t)need);
    memcpy(bounds, (const char *)(key + 1) + givens_bytes(needs->rows), bounds_bytes(needs->rows));
}

int need_with_bounds(const Needs *needs, int node, int need, const Bounds *bounds, Word *key) {
    const Table *table = &needs->nodes[node].table;
    copy_words(key, table_key(table, (size_t)need), table->key_words);
    memcpy((char *)(key + 1) + givens_bytes(needs->rows), bounds, bounds_bytes(needs->rows));
    return table_find(table, key);
}
