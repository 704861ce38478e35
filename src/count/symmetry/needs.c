#include "count/symmetry/symmetry.h"

#include <string.h>

enum { CLASH = -3 };

typedef struct {
    Scope *scope;
    Margins *margins;
    const Merging *rows;
    Word *key, *givens; /* the need that is being made, and that part of it */
    Bounds *bounds;
    bool *is_free;               /* for each symbol */
    int free_symbol, free_count; /* the first of those stands for them all */
} NeedTracer;

/* Its givens are in place. */
static int find_need(NeedTracer *tracer, int node, int weight, const Bounds *bounds) {
    NodeNeeds *needs = &tracer->margins->needs[node];
    const int count = tracer->rows->measures->count;
    for (int i = 0; i < count; i++)
        tracer->key[i] = (Word)bounds[i].least << 32 | (uint32_t)bounds[i].most;
    tracer->key[count] = (Word)weight;
    const int index = table_intern(&needs->table, tracer->key);
    if (index == needs->weights.count)
        PUSH(tracer->scope, needs->weights, weight);
    return index;
}

/* What the column's givens demand of the block's rows: a symbol, UNDECIDED or CLASH. */
static int given_under(const Merging *rows, const Word *givens, const LineBlock *block) {
    int symbol = UNDECIDED;
    for (int kind = 0; kind < rows->kinds.count; kind++) {
        const int given = (int)givens[kind];
        if (block->taken[kind] == 0 || given == UNDECIDED)
            continue;
        if (symbol != UNDECIDED && symbol != given)
            return CLASH;
        symbol = given;
    }
    return symbol;
}

static void add_outlet(NeedTracer *tracer, const Word *need, const MergeEdge *edge, int symbol,
                       int symbols, EdgeOutlets *outlets) {
    const Merging *rows = tracer->rows;
    const int added = rows->blocks.items[edge->block].weight;
    Bounds *bounds = tracer->bounds;
    for (int i = 0; i < rows->measures->count; i++) {
        const int part =
            added *
            (i < rows->measures->symbols ? i == symbol : weight_in(rows->measures, i, symbol));
        bounds[i] = (Bounds){max_int(0, (int)(need[i] >> 32) - part), (int)need[i] - part};
    }
    if (!tighten_measures(bounds, rows->measures, rows->nodes.items[edge->target].lines_left))
        return;
    const int target = find_need(tracer, edge->target, (int)need[rows->measures->count], bounds);
    PUSH(tracer->scope, outlets->outlets, (Outlet){symbol, target, symbols});
}

static void add_outlets(NeedTracer *tracer, const Word *need, const MergeEdge *edge,
                        EdgeOutlets *outlets) {
    const Merging *rows = tracer->rows;
    const int *left = rows->nodes.items[edge->target].left;
    const Word *givens = need + rows->measures->count + 1;
    for (int kind = 0; kind < rows->kinds.count; kind++)
        tracer->givens[kind] = left[kind] > 0 ? givens[kind] : (Word)UNDECIDED;
    const int given = given_under(rows, givens, &rows->blocks.items[edge->block]);
    if (given >= 0)
        add_outlet(tracer, need, edge, given, 1, outlets);
    for (int symbol = 0; given == UNDECIDED && symbol < rows->measures->symbols; symbol++) {
        check_stop_at(tracer->scope, symbol);
        if (!tracer->is_free[symbol])
            add_outlet(tracer, need, edge, symbol, 1, outlets);
        else if (symbol == tracer->free_symbol)
            add_outlet(tracer, need, edge, symbol, tracer->free_count, outlets);
    }
    PUSH(tracer->scope, outlets->starts, outlets->outlets.count);
}

static void follow_edges(NeedTracer *tracer, int index) {
    const Merging *rows = tracer->rows;
    const MergeNode *node = &rows->nodes.items[index];
    const Table *table = &tracer->margins->needs[index].table;
    EdgeOutlets *edges = NEW_ARRAY(tracer->scope, EdgeOutlets, node->edges.count);
    tracer->margins->needs[index].edges = edges;
    for (int edge = 0; edge < node->edges.count; edge++) {
        PUSH(tracer->scope, edges[edge].starts, 0);
        for (size_t need = 0; need < table->count; need++) {
            job_spend(tracer->scope, tracer->margins->job,
                      (long long)rows->measures->symbols * table->key_words);
            add_outlets(tracer, table_key(table, need), &node->edges.items[edge], &edges[edge]);
        }
    }
}

static int first_need(NeedTracer *tracer, const LineBlock *columns) {
    const Merging *rows = tracer->rows;
    for (int kind = 0; kind < rows->kinds.count; kind++)
        tracer->givens[kind] =
            (Word)columns->profile.givens[rows->kinds.items[kind].profile - rows->side->profiles];
    return find_need(tracer, 0, columns->weight, columns->profile.bounds);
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

void find_needs(Scope *scope, Margins *margins) {
    const Merging *rows = &margins->rows, *columns = &margins->columns;
    const int measures = margins->measures->count, key_words = measures + 1 + rows->kinds.count;
    Word *key = NEW_ARRAY(scope, Word, key_words);
    NeedTracer tracer = {scope,
                         margins,
                         rows,
                         key,
                         key + measures + 1,
                         .bounds = NEW_ARRAY(scope, Bounds, measures)};
    find_free_symbols(&tracer, columns);
    margins->needs = NEW_ARRAY(scope, NodeNeeds, rows->nodes.count);
    for (int node = 0; node < rows->nodes.count; node++)
        margins->needs[node].table = table_new(scope, key_words, 0);
    margins->first_needs = NEW_ARRAY(scope, int, columns->blocks.count);
    for (int block = 0; block < columns->blocks.count; block++) {
        job_spend(scope, margins->job, key_words);
        margins->first_needs[block] = first_need(&tracer, &columns->blocks.items[block]);
    }
    for (int i = 0; i < rows->nodes.count; i++)
        follow_edges(&tracer, rows->order[i]);
}
