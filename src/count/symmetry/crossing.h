/* An edge of the rows' merging, for one term. */
#ifndef GRIDLAW_COUNT_SYMMETRY_CROSSING_H
#define GRIDLAW_COUNT_SYMMETRY_CROSSING_H

#include "count/symmetry/needs.h"
#include "count/symmetry/partitions.h"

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
    int words;
} Packing;

/* One for each node of the rows' merging. */
Packing *pack_needs(Scope *scope, Job *job, const Needs *needs, const Merging *columns,
                    const Summand *term);

static inline int columns_with(const Packing *packing, const Word *key, int need) {
    const Field *field = &packing->fields[need];
    return (int)(key[field->word] >> field->shift & ((1U << field->bits) - 1));
}

static inline void add_columns(const Packing *packing, Word *key, int need, int count) {
    key[packing->fields[need].word] += (Word)count << packing->fields[need].shift;
}

typedef struct {
    const Needs *needs;
    int target_node;
    const Packing *source, *target;
    const Ints *weights; /* of the source's needs */
    const EdgeOutlets *outlets;
    const Bounds *bounds; /* on the row */
    const Word *coefficient;
    const Word *binomials; /* Pascal's triangle, with 0 where a word cannot hold one */
    Shard shard;           /* whose multisets go on */
    double share;          /* of the progress bar, for each multiset */
} Crossing;

/* Where a row of Pascal's triangle starts. */
static inline int triangle(int row) {
    return row * (row + 1) / 2;
}

/* What a Spreader does, but faster, for rows of two symbols that a word can count. */
typedef struct BinarySpreader BinarySpreader;

/* For one thread. Null if the crossing is not of that kind. */
BinarySpreader *binary_spreader_new(Scope *scope, const Crossing *crossing, Table *to);

/* Adds `value` ways to reach the multiset `key`. Returns the work that it took. */
long long spread_binary(BinarySpreader *spreader, const Word *key, const Word *value);

/* Adds one block of equal rows to a multiset of column needs, in every possible way. */
typedef struct Spreader Spreader;

/* Work space for one thread. */
Spreader *spreader_new(Scope *scope, Job *job, int limbs);

/* For a crossing of so many columns. */
const Word *small_binomials(Scope *scope, int columns);

/* Takes every `stride`th entry of `from`, starting at `first`, across the edge and into `to`. */
void spread_entries(Spreader *spreader, const Crossing *crossing, const Table *from, size_t first,
                    size_t stride, Table *to);

/* Where the rows that are left treat several symbols alike, multisets that differ only by renaming
 * those symbols have as many completions. Folding moves their counts onto one of them. */
typedef struct Folder Folder;

/* For one thread. Null if the node has no symbols alike. */
Folder *folder_new(Scope *scope, Job *job, const Needs *needs, int node, const Packing *packing);

/* Whether it has three symbols or more, so that a table may shrink to a small part of itself. */
bool folds_many(const Folder *folder);

/* Adds each entry of `from` to `to`, under the key that stands for it. */
void fold_entries(Folder *folder, const Table *from, Table *to);

/* One term of the symmetry engine: the fillings of the grid in which the term's blocks of columns
 * are equal, by dynamic programming down the rows over multisets of column needs. What all the
 * terms share. */
typedef struct {
    Job *job;
    Merging rows, columns;
    Needs needs;
    const Word *binomials;
    int limbs;           /* enough for any term or slice of one, with its sign */
    Word **coefficients; /* for each node of the rows, those of its edges */
} Margins;

/* The slices of a term add up to it. `share` is its part of the progress bar. */
void count_term(Scope *scope, const Margins *margins, const Summand *term, Shard slice,
                double share, mpz_ptr count);

#endif
