/* Meet in the middle over whole legal rows, for distinct lines together with other rules.
 *
 * The row graph has one path for each grid that keeps the other rules. At each node of one layer,
 * every head that ends there goes with every tail that starts there, unless they share a row, or
 * two columns are equal in both. The tails are indexed by bitmaps, so a head is matched with 64 of
 * them at a time, and no grid is visited. */
#include "count/rows/row_graph.h"

#include "count/long/tasks.h"

#include <string.h>

/* A batch of ways to end the grid, as a bitmap index: for each row, the tails that use it, and for
 * each pair of columns, the tails in which the two are equal. */
typedef struct {
    Word words[MOST_TAILS / WORD_BITS];
} TailSet;

enum { LEAST_TASKS = 64, BATCH = 1 << 16 };
enum { HEAD, TAIL };

typedef struct Search Search;

typedef struct {
    Job *job;
    RowGraph graph;
    bool rows_differ;
    int pair_count, pair_words; /* of columns; 0 if they may be equal */
    Word *equal_pairs;          /* for each row, the pairs of places where it holds the same */
    int stripes;                /* tasks for each node, which share out its last arcs */
    Search **searches;          /* for each worker */
    atomic_bool enough;
} Plan;

struct Search {
    Scope *scope;
    Plan *plan;
    int node, stripe;
    int tail_count;
    /* The properties are numbered: the rows, and then the pairs of columns. */
    int *places;          /* for each property, that of its set; 0, the empty set, if it has none */
    VECTOR(TailSet) sets; /* all are empty past those in use */
    Ints in_use;          /* properties */
    int *tail;            /* the rows of the one in hand, by depth */
    bool *used[2];        /* for each row, whether the head has it, and whether the tail has */
    Word *equal[2];       /* by depth, the pairs of columns that are equal so far in each */
    TailSet *clashes;     /* by depth, the tails that share a row with the head so far */
    mpz_ptr part;         /* the task's */
    unsigned long found;  /* since the last hand-in */
    long long work;
};

static inline void set_bit(Word *words, int bit) {
    words[bit / WORD_BITS] |= (Word)1 << bit % WORD_BITS;
}

static inline const Word *tails_with(const Search *search, int property) {
    return search->sets.items[search->places[property]].words;
}

static void tails_clear(Search *search) {
    FOR_EACH (const int, property, search->in_use) {
        memset(search->sets.items[search->places[*property]].words, 0,
               (size_t)words_for_bits(search->tail_count) * sizeof(Word));
        search->places[*property] = 0;
    }
    search->in_use.count = search->tail_count = 0;
}

/* Says that the next tail, number `tail_count`, has the property. */
static void tails_mark(Search *search, int property) {
    int *place = &search->places[property];
    if (*place == 0) {
        PUSH(search->scope, search->in_use, property);
        *place = search->in_use.count;
        if (*place == search->sets.count)
            PUSH(search->scope, search->sets, (TailSet){{0}});
    }
    set_bit(search->sets.items[*place].words, search->tail_count);
}

static void find_equal_pairs(Scope *scope, Plan *plan) {
    const RowGraph *graph = &plan->graph;
    plan->pair_count = graph->width * (graph->width - 1) / 2;
    plan->pair_words = words_for_bits(plan->pair_count);
    plan->equal_pairs = NEW_ARRAY(scope, Word, graph->rows.count * (size_t)plan->pair_words);
    for (int row = 0; row < (int)graph->rows.count; row++) {
        job_spend(scope, plan->job, plan->pair_words * WORD_BITS / 8);
        Word *pairs = plan->equal_pairs + (size_t)row * (size_t)plan->pair_words;
        for (int second = 1, pair = 0; second < graph->width; second++)
            for (int first = 0; first < second; first++, pair++)
                if (row_content(graph, row, first) == row_content(graph, row, second))
                    set_bit(pairs, pair);
    }
}

static void hand_in(Search *search) {
    Plan *plan = search->plan;
    mpz_add_ui(search->part, search->part, search->found);
    if (plan->job->limit) {
        if (job_add(plan->job, search->part))
            atomic_store(&plan->enough, true);
        mpz_set_ui(search->part, 0);
    }
    job_spend(search->scope, plan->job, search->work);
    search->found = 0;
    search->work = 0;
}

/* False once the limit is reached. */
static inline bool add_work(Search *search, int work) {
    search->work += work;
    if (search->work >= BATCH)
        hand_in(search);
    return !atomic_load_explicit(&search->plan->enough, memory_order_relaxed);
}

static inline Word *equal_at(const Search *search, int part, int depth) {
    return search->equal[part] + depth * search->plan->pair_words;
}

static inline void compare_columns(const Plan *plan, const Word *before, int row, Word *after) {
    const Word *pairs = plan->equal_pairs + (size_t)row * (size_t)plan->pair_words;
    for (int i = 0; i < plan->pair_words; i++)
        after[i] = before[i] & pairs[i];
}

static inline int pair_property(const Plan *plan, int word, Word pairs) {
    return (int)plan->graph.rows.count + word * WORD_BITS + __builtin_ctzll(pairs);
}

static inline void unite(Word *both, const Word *one, const Word *other, int words) {
    for (int i = 0; i < words; i++)
        both[i] = one[i] | other[i];
}

static void match_head(Search *search) {
    const int words = words_for_bits(search->tail_count);
    Word *clashes = search->clashes[0].words;
    for (int i = 0; i < search->plan->pair_words; i++)
        for (Word pairs = equal_at(search, HEAD, 0)[i]; pairs; pairs &= pairs - 1)
            unite(clashes, clashes, tails_with(search, pair_property(search->plan, i, pairs)),
                  words);
    search->found += (unsigned long)search->tail_count;
    for (int i = 0; i < words; i++)
        search->found -= (unsigned long)__builtin_popcountll(clashes[i]);
}

/* Heads grow backwards from the cut. The rows from `depth` on are placed. */
static void extend_head(Search *search, int depth, int node) {
    const Plan *plan = search->plan;
    if (depth == 0) {
        match_head(search);
        return;
    }
    const ArcLayer *layer = &plan->graph.layers[depth - 1];
    const int words = words_for_bits(search->tail_count);
    const bool is_last = depth == plan->graph.cut;
    for (int i = layer->starts.items[node] + (is_last ? search->stripe : 0);
         i < layer->starts.items[node + 1] && add_work(search, 2 + (words + plan->pair_words) / 4);
         i += is_last ? plan->stripes : 1) {
        const RowArc arc = layer->arcs.items[i];
        if (search->used[HEAD][arc.row])
            continue;
        compare_columns(plan, equal_at(search, HEAD, depth), arc.row,
                        equal_at(search, HEAD, depth - 1));
        unite(search->clashes[depth - 1].words, search->clashes[depth].words,
              tails_with(search, arc.row), words);
        search->used[HEAD][arc.row] = plan->rows_differ;
        extend_head(search, depth - 1, arc.node);
        search->used[HEAD][arc.row] = false;
    }
}

static void match_tails(Search *search) {
    if (search->tail_count > 0)
        extend_head(search, search->plan->graph.cut, search->node);
    tails_clear(search);
}

static void keep_tail(Search *search) {
    const Plan *plan = search->plan;
    const int height = plan->graph.height;
    for (int depth = plan->graph.cut; plan->rows_differ && depth < height; depth++)
        tails_mark(search, search->tail[depth]);
    for (int i = 0; i < plan->pair_words; i++)
        for (Word pairs = equal_at(search, TAIL, height)[i]; pairs; pairs &= pairs - 1)
            tails_mark(search, pair_property(plan, i, pairs));
    if (++search->tail_count == MOST_TAILS)
        match_tails(search);
}

static void extend_tail(Search *search, int depth, int node) {
    const Plan *plan = search->plan;
    if (depth == plan->graph.height) {
        keep_tail(search);
        return;
    }
    const ArcLayer *layer = &plan->graph.layers[depth];
    for (int i = layer->starts.items[node];
         i < layer->starts.items[node + 1] && add_work(search, 2 + plan->pair_words / 4); i++) {
        const RowArc arc = layer->arcs.items[i];
        if (search->used[TAIL][arc.row])
            continue;
        compare_columns(plan, equal_at(search, TAIL, depth), arc.row,
                        equal_at(search, TAIL, depth + 1));
        search->tail[depth] = arc.row;
        search->used[TAIL][arc.row] = plan->rows_differ;
        extend_tail(search, depth + 1, arc.node);
        search->used[TAIL][arc.row] = false;
    }
}

static Search *search_new(Scope *scope, Plan *plan) {
    const int rows = (int)plan->graph.rows.count, depths = plan->graph.height + 1;
    Search *search = NEW(scope, Search);
    *search = (Search){.scope = scope,
                       .plan = plan,
                       .places = NEW_ARRAY(scope, int, rows + plan->pair_count),
                       .tail = NEW_ARRAY(scope, int, depths),
                       .clashes = NEW_ARRAY(scope, TailSet, depths)};
    PUSH(scope, search->sets, (TailSet){{0}});
    for (int part = HEAD; part <= TAIL; part++) {
        search->used[part] = NEW_ARRAY(scope, bool, rows);
        search->equal[part] = NEW_ARRAY(scope, Word, depths * plan->pair_words);
        Word *all = equal_at(search, part, plan->graph.cut);
        for (int pair = 0; pair < plan->pair_count; pair++)
            set_bit(all, pair);
    }
    return search;
}

static void meet_at_node(Scope *scope, void *data, int worker, long long task, Subtotal *subtotal) {
    Plan *plan = data;
    const Shard shard = plan->job->shard;
    if (!plan->searches[worker])
        plan->searches[worker] = search_new(scope, plan);
    Search *search = plan->searches[worker];
    search->part = subtotal->count;
    search->node = (int)(task / plan->stripes);
    search->stripe = (int)(task % plan->stripes);
    const int *starts = &plan->graph.layers[plan->graph.cut - 1].starts.items[search->node];
    if (starts[0] + search->stripe < starts[1]) {
        extend_tail(search, plan->graph.cut, search->node);
        match_tails(search);
        hand_in(search);
    }
    job_advance(plan->job, (double)shard.count / plan->stripes / plan->graph.cut_count);
}

static void count_by_rows(Scope *scope, Job *job) {
    const Problem *problem = job->problem;
    const Walk *walk = require_walk(scope, walk_by_lines(scope, problem));
    const bool by_rows = walk->course == BY_ROWS;
    Plan plan = {.job = job,
                 .graph = row_graph_new(scope, job, walk),
                 .rows_differ = by_rows ? problem->rows.distinct : problem->columns.distinct,
                 .equal_pairs = NEW(scope, Word),
                 .searches = NEW_ARRAY(scope, Search *, scope_jobs(scope))};
    if (by_rows ? problem->columns.distinct : problem->rows.distinct)
        find_equal_pairs(scope, &plan);
    if (plan.rows_differ && plan.graph.live_rows < plan.graph.height)
        return;
    /* Tasks are dealt out to shards like cards, and so must not then depend on the jobs. */
    const Shard shard = job->shard;
    const bool is_shared = shard.count > 1 || job->run || scope_jobs(scope) > 1;
    plan.stripes = 1 + is_shared * LEAST_TASKS * shard.count / (1 + plan.graph.cut_count);
    const long long tasks = (long long)plan.graph.cut_count * plan.stripes;
    job->split = hash_add((uint64_t)plan.graph.cut, (uint64_t)plan.graph.cut_count);
    run_tasks(scope, job, (Tasks){tasks, meet_at_node, .data = &plan});
}

const Engine rows_engine = {"rows", "lines must differ, so the search is over whole legal lines",
                            WALK_KINDS | NEEDS_DISTINCT | NEEDS_EDGES, walk_misfit, count_by_rows};
