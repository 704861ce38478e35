#include "count/symmetry/partitions.h"

#include "base/table.h"

typedef struct {
    Scope *scope;
    Job *job;
    Merging *merging;
    int most_weight;
    Table nodes, blocks; /* keyed by a number for each kind */
    Word *taken, *left;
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

static int *ints_of(Scope *scope, const Word *words, int count) {
    int *ints = NEW_ARRAY(scope, int, count);
    for (int i = 0; i < count; i++)
        ints[i] = (int)words[i];
    return ints;
}

static int find_node(BlockLister *lister) {
    Merging *merging = lister->merging;
    const int index = table_intern(&lister->nodes, lister->left);
    if (index < merging->nodes.count)
        return index;
    MergeNode node = {.left = ints_of(lister->scope, lister->left, merging->kinds.count)};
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
    const int block = table_intern(&lister->blocks, lister->taken);
    if (block == merging->blocks.count)
        PUSH(scope, merging->blocks,
             (LineBlock){weight,
                         ints_of(scope, lister->taken, kinds),
                         {COPY_ARRAY(scope, profile->givens, length),
                          COPY_ARRAY(scope, profile->bounds, merging->measures->count)}});
    for (int kind = 0; kind < kinds; kind++)
        lister->left[kind] =
            (Word)merging->nodes.items[lister->node].left[kind] - lister->taken[kind];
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
        lister->taken[kind] = (Word)taken;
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
                          .nodes = table_new(scope, kinds, 0),
                          .blocks = table_new(scope, kinds, 0),
                          .taken = NEW_ARRAY(scope, Word, kinds),
                          .left = NEW_ARRAY(scope, Word, kinds),
                          .joined = NEW_ARRAY(scope, Profile, kinds)};
    for (int kind = 0; kind < kinds; kind++) {
        lister.left[kind] = (Word)merging.kinds.items[kind].count;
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
