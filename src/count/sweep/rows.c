/* Search over whole legal rows, for distinct lines together with any other rules.
 *
 * The row graph has one path for each grid that keeps every tally, and no dead ends. The search
 * walks those paths and adds what the graph cannot know. It marks the rows in use, and keeps the
 * set of pairs of columns that are equal so far, which must be empty at the end. */
#include "count/sweep/row_graph.h"

#include "base/workers.h"

enum { LEAST_PREFIXES = 1024, PREFIXES_PER_SHARD = 32, BATCH = 1 << 16 };

/* A path from the start. The searches from all prefixes of one length share out the work. */
typedef struct {
    int shorter; /* the prefix that this extends */
    Arc arc;
} Prefix;

typedef struct {
    bool *used;  /* for each row */
    Word *equal; /* pairs of columns, before each row and after the last */
    mpz_ptr part;
} Scratch;

typedef struct {
    Job *job;
    RowGraph graph;
    bool rows_differ;
    int pair_words;    /* 0 if columns may be equal */
    Word *equal_pairs; /* for each row, the pairs of places where it holds the same */
    VECTOR(Prefix) prefixes;
    int first_prefix, prefix_length; /* of the longest, which come last */
    Scratch *scratch;
    atomic_bool enough;
} Plan;

typedef struct {
    Scope *scope;
    Plan *plan;
    Scratch scratch;
    unsigned long found; /* since the last hand-in, so at most `work` */
    long long work;
} Search;

static void find_equal_pairs(Scope *scope, Plan *plan) {
    const RowGraph *graph = &plan->graph;
    plan->pair_words = words_for_bits(graph->width * (graph->width - 1) / 2);
    plan->equal_pairs = NEW_ARRAY(scope, Word, graph->rows.count * (size_t)plan->pair_words);
    for (int row = 0; row < (int)graph->rows.count; row++) {
        job_spend(scope, plan->job, plan->pair_words * WORD_BITS / 8);
        Word *pairs = plan->equal_pairs + (size_t)row * (size_t)plan->pair_words;
        for (int second = 1, pair = 0; second < graph->width; second++)
            for (int first = 0; first < second; first++, pair++)
                if (row_content(graph, row, first) == row_content(graph, row, second))
                    pairs[pair / WORD_BITS] |= (Word)1 << pair % WORD_BITS;
    }
}

static void lengthen_prefixes(Scope *scope, Plan *plan) {
    const Layer *layer = &plan->graph.layers[plan->prefix_length++];
    const int end = plan->prefixes.count;
    for (int prefix = plan->first_prefix; prefix < end; prefix++) {
        const int *start = &layer->starts.items[plan->prefixes.items[prefix].arc.node];
        job_spend(scope, plan->job, start[1] - start[0]);
        for (int arc = start[0]; arc < start[1]; arc++)
            PUSH(scope, plan->prefixes, (Prefix){prefix, layer->arcs.items[arc]});
    }
    plan->first_prefix = end;
}

static void hand_in(Search *search) {
    Plan *plan = search->plan;
    mpz_set_ui(search->scratch.part, search->found);
    if (job_add(plan->job, search->scratch.part))
        atomic_store(&plan->enough, true);
    job_spend(search->scope, plan->job, search->work);
    search->found = 0;
    search->work = 0;
}

/* Returns whether any columns are still equal after the row. */
static inline bool compare_columns(const Search *search, int depth, int row) {
    const int words = search->plan->pair_words;
    const Word *pairs = search->plan->equal_pairs + (size_t)row * (size_t)words;
    Word *equal = search->scratch.equal + depth * words, any = 0;
    for (int i = 0; i < words; i++)
        any |= equal[words + i] = equal[i] & pairs[i];
    return any;
}

static void search_from(Search *search, int depth, int node) {
    const Plan *plan = search->plan;
    const Layer *layer = &plan->graph.layers[depth];
    const int first = layer->starts.items[node], end = layer->starts.items[node + 1];
    bool *used = search->scratch.used;
    for (int i = first; i < end && !atomic_load_explicit(&plan->enough, memory_order_relaxed);
         i++) {
        const Arc arc = layer->arcs.items[i];
        if (used[arc.row])
            continue;
        const bool some_equal = compare_columns(search, depth, arc.row);
        if (depth + 1 == plan->graph.height) {
            search->found += !some_equal;
            continue;
        }
        used[arc.row] = plan->rows_differ;
        search_from(search, depth + 1, arc.node);
        used[arc.row] = false;
    }
    search->work += (end - first) * (1LL + plan->pair_words / 8);
    if (search->work >= BATCH)
        hand_in(search);
}

/* Places the prefix's rows, searches on if they differ, and takes them back. */
static void search_after(Search *search, int prefix, int depth, int node) {
    const Plan *plan = search->plan;
    if (depth == plan->prefix_length) {
        search_from(search, depth, node);
        return;
    }
    /* Neither test depends on the order of the rows, so they are taken last first. */
    const Prefix *last = &plan->prefixes.items[prefix];
    bool *used = &search->scratch.used[last->arc.row];
    if (*used)
        return;
    compare_columns(search, depth, last->arc.row);
    *used = plan->rows_differ;
    search_after(search, last->shorter, depth + 1, node);
    *used = false;
}

static Scratch scratch_new(Scope *scope, const Plan *plan) {
    const Scratch scratch = {NEW_ARRAY(scope, bool, plan->graph.rows.count),
                             NEW_ARRAY(scope, Word, (plan->graph.height + 1) * plan->pair_words),
                             big_new(scope)};
    for (int i = 0; i < plan->pair_words; i++)
        scratch.equal[i] = ~(Word)0;
    return scratch;
}

static void search_prefix(Scope *scope, void *data, int worker, long long index) {
    Plan *plan = data;
    if (!shard_owns(plan->job->shard, (uint64_t)index) || atomic_load(&plan->enough))
        return;
    if (!plan->scratch[worker].used)
        plan->scratch[worker] = scratch_new(scope, plan);
    Search search = {scope, plan, plan->scratch[worker], 0, 0};
    const int prefix = plan->first_prefix + (int)index;
    search_after(&search, prefix, 0, plan->prefixes.items[prefix].arc.node);
    hand_in(&search);
    job_advance(plan->job,
                (double)plan->job->shard.count / (plan->prefixes.count - plan->first_prefix));
}

static void count_by_rows(Scope *scope, Job *job) {
    const Problem *problem = job->problem;
    if (problem->impossible)
        return;
    const Frontier *frontier = frontier_new(scope, problem);
    const bool by_rows = walks_by_rows(frontier, problem);
    Plan plan = {.job = job,
                 .graph = row_graph_new(scope, job, frontier),
                 .rows_differ = by_rows ? problem->rows.distinct : problem->columns.distinct,
                 .equal_pairs = NEW(scope, Word),
                 .scratch = NEW_ARRAY(scope, Scratch, scope_jobs(scope))};
    if (by_rows ? problem->columns.distinct : problem->rows.distinct)
        find_equal_pairs(scope, &plan);
    PUSH(scope, plan.prefixes, (Prefix){0});
    while (plan.prefix_length + 1 < plan.graph.height &&
           plan.prefixes.count - plan.first_prefix <
               LEAST_PREFIXES + PREFIXES_PER_SHARD * job->shard.count)
        lengthen_prefixes(scope, &plan);
    job->split = (uint64_t)plan.prefixes.count;
    parallel_for(scope, plan.prefixes.count - plan.first_prefix, search_prefix, &plan);
}

const Engine rows_engine = {"rows", "lines must differ, so the search is over whole legal lines",
                            NULL, count_by_rows};
