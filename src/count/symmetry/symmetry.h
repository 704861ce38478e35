/* The parts of the symmetry engine, whose method is at the top of symmetry.c. */
#ifndef GRIDLAW_COUNT_SYMMETRY_SYMMETRY_H
#define GRIDLAW_COUNT_SYMMETRY_SYMMETRY_H

#include "count/engine.h"

/* The ways to gather the lines of one side into blocks of equal lines, for inclusion-exclusion.
 *
 * Lines with one profile are of one kind, and only their number matters. A node says how many of
 * each kind are left. An edge takes away the block of the first line that is left. So the paths
 * from the first node to the last are the partitions of the lines, up to swaps within a kind. Where
 * lines may repeat, every block is one line, and there is one path. */
typedef struct {
    const Profile *profile;
    int count;
} Kind;

/* Lines that are taken to be equal, and so act as one line of greater weight. */
typedef struct {
    int weight;
    int *taken;      /* of each kind */
    Profile profile; /* all that is asked of any of them */
} LineBlock;

typedef struct {
    int block, target;
} MergeEdge;

typedef struct {
    int *left; /* of each kind */
    int lines_left;
    int first_kind; /* that has any left */
    VECTOR(MergeEdge) edges;
} MergeNode;

typedef struct {
    const Side *side;
    const Measures *measures;
    VECTOR(Kind) kinds; /* those with the most givens first */
    VECTOR(LineBlock) blocks;
    VECTOR(MergeNode) nodes; /* 0 is the first */
    int *order;              /* of the nodes, such that every edge leads forward */
} Merging;

Merging merging_new(Scope *scope, Job *job, const Side *side, const Side *across);

/* The Moebius weight of the edge's block, times the number of ways to pick its other lines. */
void edge_coefficient(mpz_ptr coefficient, const Merging *merging, const MergeNode *node,
                      const LineBlock *block);

/* The terms of inclusion-exclusion over the columns: one for each way to gather them into blocks,
 * up to swaps within a kind. For columns all of one kind these are the integer partitions. */
typedef struct {
    const int *blocks; /* equal ones are adjacent */
    int size;
    int number;  /* in the order of discovery */
    double cost; /* a guess, in arbitrary units */
} Summand;

typedef VECTOR(Summand) Summands;

/* The costliest first. `needs` is about how many needs one column can have at one node. */
Summands list_terms(Scope *scope, Job *job, const Merging *columns, double needs);

/* The sum of the Moebius weights of the partitions that the term stands for. */
void term_coefficient(Scope *scope, mpz_ptr coefficient, const Merging *columns,
                      const Summand *term);

/* What a column can still need at each node of the rows' merging, and how each edge changes that.
 *
 * A need is the column's weight, its givens in the rows that are left, and the bounds on what those
 * rows may add. It does not say which column it is. So columns that began apart, say under
 * different given rows, become interchangeable once the rest of the grid treats them alike. */

/* The edge's rows may put `symbol` in the column, which then has `need` at the edge's target.
 * Symbols that no rule tells apart or limits share one outlet. */
typedef struct {
    int symbol, need;
    int symbols; /* how many it stands for */
} Outlet;

typedef struct {
    Ints starts; /* need i has the outlets from starts[i] up to starts[i + 1] */
    VECTOR(Outlet) outlets;
} EdgeOutlets;

typedef struct {
    Table table; /* of its needs: a word for each bound, the weight, a given for each kind of row */
    Ints weights; /* of each need */
    EdgeOutlets *edges;
} NodeNeeds;

/* What all the terms share. */
typedef struct {
    Job *job;
    const Measures *measures;
    Merging rows, columns;
    NodeNeeds *needs;      /* for each node of the rows */
    int *first_needs;      /* for each block of columns, its need at the first node */
    const Word *binomials; /* Pascal's triangle, with 0 where a word cannot hold one */
    int limbs;             /* enough for any term or slice of one, with its sign */
    Word **coefficients;   /* for each node of the rows, those of its edges */
} Margins;

/* Sets the needs, from the two mergings. */
void find_needs(Scope *scope, Margins *margins);

/* A multiset of column needs is packed as the number of columns with each need, so that adding a
 * column to it is an addition. Needs that cannot occur in the term at hand take no bits:
 *
 *           word 1         |          word 0
 *     ... need 9 | need 7  |  need 4 | need 3 | need 0
 */
typedef struct {
    int word, shift, bits;
} Field;

typedef struct {
    Field *fields; /* for each need of the node */
    Ints present;  /* the needs that have bits */
    Ints owners;   /* for each bit of a key, its need */
    int words;
} Packing;

typedef struct {
    int need, size;
} NeedGroup;

/* Writes the needs that some columns of the multiset have, and returns how many there are. */
static inline int list_need_groups(const Packing *packing, const Word *key, NeedGroup *groups) {
    int count = 0;
    for (int word = 0; word < packing->words; word++)
        for (Word rest = key[word]; rest;) {
            const int need = packing->owners.items[word * WORD_BITS + __builtin_ctzll(rest)];
            const Field *field = &packing->fields[need];
            const Word size = rest >> field->shift & ((1U << field->bits) - 1);
            groups[count++] = (NeedGroup){need, (int)size};
            rest ^= size << field->shift;
        }
    return count;
}

static inline void add_columns(const Packing *packing, Word *key, int need, int count) {
    key[packing->fields[need].word] += (Word)count << packing->fields[need].shift;
}

/* An edge of the rows' merging, for one term. */
typedef struct {
    const Margins *margins;
    int target_node;
    const Packing *source, *target;
    const Ints *weights; /* of the source's needs */
    const EdgeOutlets *outlets;
    const Bounds *bounds; /* on the row */
    const Word *coefficient;
    Shard shard;  /* whose multisets go on */
    double share; /* of the progress bar, for each multiset */
    Table *from, *to;
    int stripes; /* threads that share out the multisets */
} Crossing;

/* Where a row of Pascal's triangle starts. */
static inline int triangle(int row) {
    return row * (row + 1) / 2;
}

/* What spread_stripe() does to one multiset, but faster, for rows of two symbols that a word can
 * count. */
typedef struct BinarySpreader BinarySpreader;

/* For one thread. Null if the crossing is not of that kind. */
BinarySpreader *binary_spreader_new(Scope *scope, const Crossing *crossing, Table *to);

/* Adds `value` ways to reach the multiset `key`. Returns the work that it took. */
long long spread_binary(BinarySpreader *spreader, const Word *key, const Word *value);

/* Until this, some of the ways may be missing from the table. */
void finish_binary(BinarySpreader *spreader);

/* Adds one block of equal rows to the stripe's multisets in every possible way, into `to`. */
void spread_stripe(Scope *outer, const Crossing *crossing, int stripe, Table *to);

/* Where the rows that are left treat several symbols alike, multisets that differ only by renaming
 * those symbols have as many completions. Folding moves their counts onto one of them. */
typedef struct Folder Folder;

/* For one thread. Null if the node has no symbols alike. */
Folder *folder_new(Scope *scope, const Margins *margins, int node, const Packing *packing);

/* Whether it has three symbols or more, so that a table may shrink to a small part of itself. */
bool folds_many(const Folder *folder);

/* Adds each entry of `from` to `to`, under the key that stands for it. */
void fold_entries(Folder *folder, const Table *from, Table *to);

/* The fillings of the grid in which the term's blocks of columns are equal. The slices of a term
 * add up to it. `share` is its part of the progress bar. */
void count_term(Scope *scope, const Margins *margins, const Summand *term, Shard slice,
                double share, mpz_ptr count);

#endif
