#include "count/symmetry/symmetry.h"

#include "base/interner.h"

#include <stdlib.h>

typedef struct {
    Scope *scope;
    Job *job;
    Merging *merging;
    int most_weight;
    Interner nodes, blocks; /* by a number for each kind */
    int *taken, *left;
    Profile *joined; /* the block's profile, once it has lines of so many kinds */
    int node;
} BlockLister;

static void add_to_kind(Scope *scope, Merging *merging, const Profile *profile) {
    FOR_EACH (Kind, kind, merging->kinds)
        if (same_profile(kind->profile, profile, merging->side->lines.length, merging->measures)) {
            kind->count++;
            return;
        }
    PUSH(scope, merging->kinds, (Kind){profile, 1});
}

static void find_kinds(Scope *scope, Merging *merging) {
    const Side *side = merging->side;
    const int count = side->lines.count;
    int *ranks = NEW_ARRAY(scope, int, count);
    for (int line = 0; line < count; line++)
        ranks[line] = (side->lines.length - given_count(side, line)) * count + line;
    sort_ints(ranks, count);
    for (int i = 0; i < count; i++)
        add_to_kind(scope, merging, &side->profiles[ranks[i] % count]);
}

/* Equal lines put the same symbol in every line across them, which must have room for that. */
static int most_weight(const Side *side, const Side *across, int symbols) {
    int weight = side->distinct ? side->lines.count : 1;
    for (int line = 0; line < across->lines.count; line++) {
        int room = 1;
        for (int symbol = 0; symbol < symbols; symbol++)
            room = max_int(room, across->profiles[line].bounds[symbol].most);
        weight = min_int(weight, room);
    }
    return weight;
}

/* False if no line has both profiles. */
static bool join_profiles(const Merging *merging, const Profile *a, const Profile *b,
                          const Profile *joined) {
    const int length = merging->side->lines.length;
    for (int place = 0; place < length; place++) {
        const int one = a->givens[place], other = b->givens[place];
        if (one != other && one != UNDECIDED && other != UNDECIDED)
            return false;
        joined->givens[place] = one == UNDECIDED ? other : one;
    }
    for (int i = 0; i < merging->measures->count; i++)
        joined->bounds[i] = bounds_meet(a->bounds[i], b->bounds[i]);
    return tighten_measures(joined->bounds, merging->measures, length);
}

static int find_node(BlockLister *lister) {
    Merging *merging = lister->merging;
    const int index =
        intern(&lister->nodes, lister->left, (size_t)merging->kinds.count * sizeof(int));
    if (index < merging->nodes.count)
        return index;
    MergeNode node = {.left = COPY_ARRAY(lister->scope, lister->left, merging->kinds.count)};
    for (int kind = merging->kinds.count - 1; kind >= 0; kind--) {
        node.lines_left += node.left[kind];
        node.first_kind = node.left[kind] > 0 ? kind : node.first_kind;
    }
    PUSH(lister->scope, merging->nodes, node);
    return index;
}

static void add_edge(BlockLister *lister, const Profile *profile, int weight) {
    Scope *scope = lister->scope;
    Merging *merging = lister->merging;
    const int kinds = merging->kinds.count, length = merging->side->lines.length;
    const int block = intern(&lister->blocks, lister->taken, (size_t)kinds * sizeof(int));
    if (block == merging->blocks.count)
        PUSH(scope, merging->blocks,
             (LineBlock){weight,
                         COPY_ARRAY(scope, lister->taken, kinds),
                         {COPY_ARRAY(scope, profile->givens, length),
                          COPY_ARRAY(scope, profile->bounds, merging->measures->count)}});
    for (int kind = 0; kind < kinds; kind++)
        lister->left[kind] = merging->nodes.items[lister->node].left[kind] - lister->taken[kind];
    const MergeEdge edge = {block, find_node(lister)};
    PUSH(scope, merging->nodes.items[lister->node].edges, edge);
    job_spend(scope, lister->job, 8 * kinds);
}

/* Adds every block that takes some lines of `kind`, and perhaps some of later kinds. */
static void take_lines(BlockLister *lister, int kind, const Profile *so_far, int weight) {
    const Merging *merging = lister->merging;
    const int *left = merging->nodes.items[lister->node].left;
    const int most = min_int(left[kind], lister->most_weight - weight);
    const Profile *joined = &lister->joined[kind];
    if (most == 0 || !join_profiles(merging, so_far, merging->kinds.items[kind].profile, joined))
        return;
    for (int taken = 1; taken <= most; taken++) {
        lister->taken[kind] = taken;
        add_edge(lister, joined, weight + taken);
        for (int later = kind + 1; later < merging->kinds.count; later++)
            take_lines(lister, later, joined, weight + taken);
    }
    lister->taken[kind] = 0;
}

static void order_nodes(Scope *scope, Merging *merging) {
    merging->order = NEW_ARRAY(scope, int, merging->nodes.count);
    for (int left = merging->side->lines.count, placed = 0; left >= 0; left--) {
        check_stop(scope);
        for (int node = 0; node < merging->nodes.count; node++)
            if (merging->nodes.items[node].lines_left == left)
                merging->order[placed++] = node;
    }
}

Merging merging_new(Scope *scope, Job *job, const Side *side, const Side *across) {
    Merging merging = {.side = side, .measures = &job->problem->measures};
    find_kinds(scope, &merging);
    const int kinds = merging.kinds.count;
    BlockLister lister = {.scope = scope,
                          .job = job,
                          .merging = &merging,
                          .most_weight = most_weight(side, across, merging.measures->symbols),
                          .nodes = interner_new(scope),
                          .blocks = interner_new(scope),
                          .taken = NEW_ARRAY(scope, int, kinds),
                          .left = NEW_ARRAY(scope, int, kinds),
                          .joined = NEW_ARRAY(scope, Profile, kinds)};
    for (int kind = 0; kind < kinds; kind++) {
        lister.left[kind] = merging.kinds.items[kind].count;
        lister.joined[kind] = (Profile){NEW_ARRAY(scope, int, side->lines.length),
                                        NEW_ARRAY(scope, Bounds, merging.measures->count)};
    }
    for (find_node(&lister); lister.node < merging.nodes.count; lister.node++) {
        const int first = merging.nodes.items[lister.node].first_kind;
        take_lines(&lister, first, merging.kinds.items[first].profile, 0);
    }
    order_nodes(scope, &merging);
    return merging;
}

void edge_coefficient(mpz_ptr coefficient, const Merging *merging, const MergeNode *node,
                      const LineBlock *block) {
    mpz_fac_ui(coefficient, (unsigned long)block->weight - 1);
    if (block->weight % 2 == 0)
        mpz_neg(coefficient, coefficient);
    for (int kind = 0; kind < merging->kinds.count; kind++) {
        const int fixed = kind == node->first_kind;
        for (int i = 0; i < block->taken[kind] - fixed; i++) {
            mpz_mul_ui(coefficient, coefficient, (unsigned long)(node->left[kind] - fixed - i));
            mpz_divexact_ui(coefficient, coefficient, (unsigned long)i + 1);
        }
    }
}

typedef struct {
    Scope *scope;
    Job *job;
    const Merging *columns;
    double needs;
    int *path;
    Summands terms;
} TermLister;

/* The number of multisets of needs, over all runs of equal blocks. */
static double guess_cost(const int *blocks, int size, double needs) {
    const double ceiling = 1e100;
    double cost = 1;
    for (int i = 0, run = 0; i < size && cost < ceiling; i++) {
        run = i > 0 && blocks[i] == blocks[i - 1] ? run + 1 : 1;
        cost = cost * (needs + run - 1) / run;
    }
    return cost;
}

/* The blocks that start with one kind can come in any order, so only the descending one is kept. */
static void extend_path(TermLister *lister, int index, int size, int highest_block) {
    const MergeNode *nodes = lister->columns->nodes.items, *node = &nodes[index];
    job_spend(lister->scope, lister->job, 8 + node->edges.count);
    if (node->lines_left == 0) {
        const Summand term = {COPY_ARRAY(lister->scope, lister->path, size), size,
                              lister->terms.count, guess_cost(lister->path, size, lister->needs)};
        PUSH(lister->scope, lister->terms, term);
    }
    FOR_EACH (const MergeEdge, edge, node->edges) {
        if (edge->block > highest_block)
            continue;
        lister->path[size] = edge->block;
        const bool same_kind = nodes[edge->target].first_kind == node->first_kind;
        extend_path(lister, edge->target, size + 1,
                    same_kind ? edge->block : lister->columns->blocks.count);
    }
}

static int costlier_first(const void *a, const void *b) {
    const Summand *one = a, *other = b;
    if (one->cost != other->cost)
        return one->cost > other->cost ? -1 : 1;
    return one->number - other->number;
}

Summands list_terms(Scope *scope, Job *job, const Merging *columns, double needs) {
    /* A sort cannot be stopped, and with this many terms no single one matters. */
    const int most_sorted = 1 << 18;
    TermLister lister = {
        scope, job, columns, needs, NEW_ARRAY(scope, int, columns->side->lines.count), {0}};
    extend_path(&lister, 0, 0, columns->blocks.count);
    if (lister.terms.count > 1 && lister.terms.count <= most_sorted)
        qsort(lister.terms.items, (size_t)lister.terms.count, sizeof(Summand), costlier_first);
    return lister.terms;
}

/* Of lines that may repeat there is only the partition into single lines, and this comes to 1. */
void term_coefficient(Scope *scope, mpz_ptr coefficient, const Merging *columns,
                      const Summand *term) {
    mpz_ptr factorial = big_new(scope), swaps = big_new(scope);
    mpz_set_ui(coefficient, 1);
    mpz_set_ui(swaps, 1);
    FOR_EACH (const Kind, kind, columns->kinds) {
        mpz_fac_ui(factorial, (unsigned long)kind->count);
        mpz_mul(coefficient, coefficient, factorial);
    }
    for (int i = 0, run = 0; i < term->size; i++) {
        const LineBlock *block = &columns->blocks.items[term->blocks[i]];
        for (int others = 1; others < block->weight; others++)
            mpz_mul_si(coefficient, coefficient, -others);
        run = i > 0 && term->blocks[i] == term->blocks[i - 1] ? run + 1 : 1;
        mpz_mul_ui(swaps, swaps, (unsigned long)run);
        for (int kind = 0; kind < columns->kinds.count; kind++) {
            mpz_fac_ui(factorial, (unsigned long)block->taken[kind]);
            mpz_mul(swaps, swaps, factorial);
        }
    }
    mpz_divexact(coefficient, coefficient, swaps);
}
