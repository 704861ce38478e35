/* One term, by dynamic programming down the rows over multisets of column needs. */
#include "count/symmetry/symmetry.h"

#include "base/workers.h"
#include "count/long/checkpoint.h"

enum { LEAST_SHARED_ENTRIES = 512 };

/* With checkpoints, a large table crosses an edge in a few batches. */
enum { LEAST_BATCH = 4096, MOST_BATCHES = 16, BLOCK_ENTRIES = 4096 };

typedef struct {
    Word node; /* in the order of the rows */
    Word edge, entry;
} Bookmark;

typedef struct {
    Scope *scope;
    const Margins *margins;
    Shard slice;
    int *with_weight;  /* how many of the term's blocks have each weight */
    Packing *packings; /* for each node */
    Table *tables;
    Bookmark next;
    Checkpoint *checkpoint; /* or null */
} Descent;

static void mark_present(const Descent *descent, int node, int need) {
    Packing *packing = &descent->packings[node];
    const Ints *weights = &descent->margins->needs[node].weights;
    if (!packing->fields)
        packing->fields = NEW_ARRAY(descent->scope, Field, weights->count);
    if (packing->fields[need].bits > 0)
        return;
    Field field = {.bits = bit_length((Word)descent->with_weight[weights->items[need]])};
    if (packing->present.count > 0) {
        const Field *last = &packing->fields[packing->present.items[packing->present.count - 1]];
        const bool fits = last->shift + last->bits + field.bits <= WORD_BITS;
        field.word = last->word + !fits;
        field.shift = fits ? last->shift + last->bits : 0;
    }
    packing->fields[need] = field;
    packing->words = field.word + 1;
    PUSH(descent->scope, packing->present, need);
    while (packing->owners.count < field.word * WORD_BITS + field.shift + field.bits)
        PUSH(descent->scope, packing->owners, need);
}

/* Gives bits to the needs that the term's columns can come to have. */
static void pack_needs(const Descent *descent, const Summand *term) {
    const Margins *margins = descent->margins;
    for (int i = 0; i < term->size; i++)
        descent->with_weight[margins->columns.blocks.items[term->blocks[i]].weight]++;
    for (int i = 0; i < term->size; i++)
        mark_present(descent, 0, margins->first_needs[term->blocks[i]]);
    for (int i = 0; i < margins->rows.nodes.count; i++) {
        const int index = margins->rows.order[i];
        const MergeNode *node = &margins->rows.nodes.items[index];
        const Packing *packing = &descent->packings[index];
        job_spend(descent->scope, margins->job, (1LL + packing->present.count) * node->edges.count);
        descent->tables[index] = table_new(descent->scope, packing->words, margins->limbs);
        for (int edge = 0; edge < node->edges.count; edge++) {
            const EdgeOutlets *outlets = &margins->needs[index].edges[edge];
            FOR_EACH (const int, need, packing->present)
                for (int j = outlets->starts.items[*need]; j < outlets->starts.items[*need + 1];
                     j++)
                    mark_present(descent, node->edges.items[edge].target,
                                 outlets->outlets.items[j].need);
        }
    }
}

/* Adds the first of two tables to the second. */
static void merge_stripe(Scope *scope, void *data) {
    Table *const *tables = data;
    for (size_t i = 0; i < tables[0]->count; i++) {
        check_stop_at(scope, (long long)i);
        table_add(tables[1], table_key(tables[0], i), table_value(tables[0], i));
    }
}

/* Each thread crosses the edge into a table of its own. */
static void cross_stripe(Scope *scope, void *data, int worker, long long index) {
    (void)worker;
    const Crossing *crossing = data;
    Table stripe = table_new(scope, crossing->target->words, crossing->margins->limbs);
    spread_stripe(scope, crossing, (int)index, &stripe);
    job_share(scope, crossing->margins->job, merge_stripe, (Table *[]){&stripe, crossing->to});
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
    const NodeNeeds *needs = &margins->needs[index];
    const Table *from = &descent->tables[index];
    Table batch = *from;
    Crossing crossing = {.margins = margins,
                         .target_node = edge->target,
                         .source = &descent->packings[index],
                         .target = &descent->packings[edge->target],
                         .weights = &needs->weights,
                         .outlets = &needs->edges[edge_index],
                         .bounds = margins->rows.blocks.items[edge->block].profile.bounds,
                         .coefficient = margins->coefficients[index] + edge_index * margins->limbs,
                         .shard = slice_at(descent, node, edge),
                         .share = share / (double)from->count,
                         .from = &batch,
                         .to = &descent->tables[edge->target],
                         .stripes =
                             from->count >= LEAST_SHARED_ENTRIES ? scope_jobs(descent->scope) : 1};
    const size_t most =
        descent->checkpoint ? LEAST_BATCH + from->count / MOST_BATCHES : from->count;
    for (Word *done = &descent->next.entry; *done < from->count; *done += batch.count) {
        checkpoint_pause(descent->scope, descent->checkpoint, SAVE_ALONE);
        batch.entries = table_key(from, *done);
        batch.count = from->count - *done < most ? from->count - *done : most;
        if (crossing.stripes > 1)
            parallel_for(descent->scope, crossing.stripes, cross_stripe, &crossing);
        else
            spread_stripe(descent->scope, &crossing, 0, crossing.to);
    }
    descent->next.entry = 0;
}

/* Two symbols alike can only halve a table, so they are folded once, when it is complete. */
static void fold_pair(Descent *descent, int node) {
    Scope *scratch = scope_open(descent->scope);
    Folder *folder = folder_new(scratch, descent->margins, node, &descent->packings[node]);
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

/* Each table is its size, and then its entries in their order. */
static void pack_descent(Draft *draft, void *data) {
    const Descent *descent = data;
    const Bookmark next = descent->next;
    draft_add(draft, (Word[]){next.node, next.edge, next.entry}, 3);
    for (int node = 0; node < descent->margins->rows.nodes.count; node++) {
        const Table *table = &descent->tables[node];
        draft_add(draft, &(Word){table->count}, 1);
        for (size_t i = 0; i < table->count; i += BLOCK_ENTRIES) {
            const size_t end = i + BLOCK_ENTRIES < table->count ? i + BLOCK_ENTRIES : table->count;
            draft_add(draft, table_key(table, i),
                      (size_t)(table_key(table, end) - table_key(table, i)));
        }
    }
}

/* A term has a checkpoint of its own, which any rank can take up. False if it has none yet. */
static bool resume_descent(Descent *descent, const Summand *term) {
    const Job *job = descent->margins->job;
    if (!job->run || !job->run->store)
        return false;
    const Word subject[] = {job->split, (Word)term->number, (Word)descent->slice.index};
    descent->checkpoint =
        checkpoint_open(descent->scope, job->run, &lone_rank, "term",
                        hash_key(subject, COUNT_OF(subject)), pack_descent, descent);
    Stored *stored = checkpoint_part(descent->scope, descent->checkpoint, 0);
    if (!stored)
        return false;
    const Word *next = parcel_take_words(require_block(stored), 3);
    descent->next = (Bookmark){next[0], next[1], next[2]};
    for (int node = 0; node < descent->margins->rows.nodes.count; node++) {
        Table *table = &descent->tables[node];
        for (const Word count = parcel_take(require_block(stored)); table->count < count;)
            for (Parcel *block = require_block(stored); parcel_left(block) > 0;) {
                const Word *entry =
                    parcel_take_words(block, (Word)table->key_words + (Word)table->value_words);
                table_add(table, entry, entry + table->key_words);
            }
    }
    return true;
}

static void start_descent(Descent *descent, const Summand *term) {
    const Margins *margins = descent->margins;
    Word *key = NEW_ARRAY(descent->scope, Word, descent->packings->words);
    for (int i = 0; i < term->size; i++)
        add_columns(descent->packings, key, margins->first_needs[term->blocks[i]], 1);
    *table_insert(descent->tables, key, descent->packings->words, margins->limbs) = 1;
}

void count_term(Scope *scope, const Margins *margins, const Summand *term, Shard slice,
                double share, mpz_ptr count) {
    const Merging *rows = &margins->rows;
    Descent descent = {scope,
                       margins,
                       slice,
                       NEW_ARRAY(scope, int, margins->columns.side->lines.count + 1),
                       NEW_ARRAY(scope, Packing, rows->nodes.count),
                       .tables = NEW_ARRAY(scope, Table, rows->nodes.count)};
    pack_needs(&descent, term);
    if (!resume_descent(&descent, term))
        start_descent(&descent, term);
    mpz_set_ui(count, 0);
    for (Bookmark *next = &descent.next; next->node < (Word)rows->nodes.count; next->node++) {
        const int index = rows->order[next->node];
        const MergeNode *node = &rows->nodes.items[index];
        Table *table = &descent.tables[index];
        const double node_share = share / (rows->nodes.count - 1);
        if (table->count > 1 && next->edge == 0 && next->entry == 0)
            fold_pair(&descent, index);
        if (table->count == 0)
            job_advance(margins->job, node_share);
        for (; table->count > 0 && next->edge < (Word)node->edges.count; next->edge++)
            cross_edge(&descent, index, (int)next->edge, node_share / node->edges.count);
        next->edge = 0;
        /* With no rows left, columns differ only in weight, so there is one multiset at most. */
        if (node->lines_left == 0 && table->count > 0) {
            if (descent.checkpoint && descent.checkpoint->parts > 0) /* so that it shrinks */
                checkpoint_save(scope, descent.checkpoint, SAVE_ALONE);
            set_signed(count, table_value(table, 0), margins->limbs);
        }
        table_release(table);
    }
}
