#include "count/symmetry/crossing.h"

#include "base/workers.h"

enum { LEAST_SHARED_ENTRIES = 512 };

typedef struct {
    Scope *scope;
    const Margins *margins;
    Shard slice;
    Packing *packings; /* for each node */
    Table *tables;
    Spreader *spreader;
} Descent;

static void enter_columns(Descent *descent, const Summand *term) {
    const Packing *packing = &descent->packings[0];
    Word *key = NEW_ARRAY(descent->scope, Word, packing->words);
    for (int i = 0; i < term->size; i++)
        add_columns(packing, key, descent->margins->needs.first[term->blocks[i]], 1);
    *table_insert(&descent->tables[0], key, packing->words, descent->margins->limbs) = 1;
}

/* An edge that several threads cross, each into a table of its own. */
typedef struct {
    const Margins *margins;
    const Crossing *crossing;
    const Table *from;
    Table *to;
    int stripes;
    const Table *stripe; /* in a thread's own copy: what it adds to `to` */
} SharedCrossing;

static void merge_stripe(Scope *scope, void *data) {
    const SharedCrossing *shared = data;
    const Table *stripe = shared->stripe;
    for (size_t i = 0; i < stripe->count; i++) {
        check_stop_at(scope, (long long)i);
        table_add(shared->to, table_key(stripe, i), table_value(stripe, i));
    }
}

static void cross_stripe(Scope *scope, void *data, int worker, long long index) {
    (void)worker;
    SharedCrossing shared = *(const SharedCrossing *)data;
    const Margins *margins = shared.margins;
    Table stripe = table_new(scope, shared.crossing->target->words, margins->limbs);
    spread_entries(spreader_new(scope, margins->job, margins->limbs), shared.crossing, shared.from,
                   (size_t)index, (size_t)shared.stripes, &stripe);
    shared.stripe = &stripe;
    job_share(scope, margins->job, merge_stripe, &shared);
    table_release(&stripe);
}

/* Every path has just one edge that passes the middle row, and the slices part there. */
static Shard slice_at(const Descent *descent, const MergeNode *node, const MergeEdge *edge) {
    const Merging *rows = &descent->margins->rows;
    const int middle = rows->side->lines.count / 2;
    const bool passes =
        node->lines_left > middle && rows->nodes.items[edge->target].lines_left <= middle;
    return passes ? descent->slice : (Shard){0, 1};
}

static void cross_edge(Descent *descent, int index, int edge_index, double share) {
    const Margins *margins = descent->margins;
    const MergeNode *node = &margins->rows.nodes.items[index];
    const MergeEdge *edge = &node->edges.items[edge_index];
    const NodeNeeds *needs = &margins->needs.nodes[index];
    const Crossing crossing = {.needs = &margins->needs,
                               .target_node = edge->target,
                               .source = &descent->packings[index],
                               .target = &descent->packings[edge->target],
                               .weights = &needs->weights,
                               .outlets = &needs->edges[edge_index],
                               .bounds = margins->rows.blocks.items[edge->block].profile.bounds,
                               .coefficient =
                                   margins->coefficients[index] + edge_index * margins->limbs,
                               .binomials = margins->binomials,
                               .shard = slice_at(descent, node, edge),
                               .share = share / (double)descent->tables[index].count};
    const bool is_large = descent->tables[index].count >= LEAST_SHARED_ENTRIES;
    SharedCrossing shared = {margins,
                             &crossing,
                             &descent->tables[index],
                             &descent->tables[edge->target],
                             is_large ? scope_jobs(descent->scope) : 1,
                             NULL};
    if (shared.stripes > 1)
        parallel_for(descent->scope, shared.stripes, cross_stripe, &shared);
    else
        spread_entries(descent->spreader, &crossing, shared.from, 0, 1, shared.to);
}

/* Two symbols alike can only halve a table, so they are folded once, when it is complete. */
static void fold_pair(Descent *descent, int node) {
    const Margins *margins = descent->margins;
    Scope *scratch = scope_open(descent->scope);
    Folder *folder =
        folder_new(scratch, margins->job, &margins->needs, node, &descent->packings[node]);
    if (folder && !folds_many(folder)) {
        Table *table = &descent->tables[node];
        Table folded = table_new(descent->scope, table->key_words, table->value_words);
        fold_entries(folder, table, &folded);
        table_release(table);
        *table = folded;
    }
    scope_close(scratch);
}

static void set_signed(mpz_ptr big, Word *wide, int limbs) {
    const bool negative = wide[limbs - 1] >> (WORD_BITS - 1);
    for (int i = 0; negative && i < limbs; i++)
        wide[i] = ~wide[i];
    big_set_wide(big, wide, limbs);
    if (negative)
        mpz_com(big, big);
}

void count_term(Scope *scope, const Margins *margins, const Summand *term, Shard slice,
                double share, mpz_ptr count) {
    const Merging *rows = &margins->rows;
    Descent descent = {scope,
                       margins,
                       slice,
                       pack_needs(scope, margins->job, &margins->needs, &margins->columns, term),
                       NEW_ARRAY(scope, Table, rows->nodes.count),
                       spreader_new(scope, margins->job, margins->limbs)};
    for (int node = 0; node < rows->nodes.count; node++)
        descent.tables[node] = table_new(scope, descent.packings[node].words, margins->limbs);
    enter_columns(&descent, term);
    mpz_set_ui(count, 0);
    for (int i = 0; i < rows->nodes.count; i++) {
        const int index = rows->order[i];
        const MergeNode *node = &rows->nodes.items[index];
        Table *table = &descent.tables[index];
        const double node_share = share / (rows->nodes.count - 1);
        if (table->count > 1)
            fold_pair(&descent, index);
        if (table->count == 0)
            job_advance(margins->job, node_share);
        for (int edge = 0; table->count > 0 && edge < node->edges.count; edge++)
            cross_edge(&descent, index, edge, node_share / node->edges.count);
        /* With no rows left, columns differ only in weight, so there is one multiset at most. */
        if (node->lines_left == 0 && table->count > 0)
            set_signed(count, table_value(table, 0), margins->limbs);
        table_release(table);
    }
}
