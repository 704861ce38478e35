/* A multiset of column needs is packed as the number of columns with each need, so that adding a
 * column to it is an addition. Needs that cannot occur in the term at hand take no bits:
 *
 *           word 1         |          word 0
 *     ... need 9 | need 7  |  need 4 | need 3 | need 0
 */
#ifndef GRIDLAW_COUNT_SYMMETRY_PACKING_H
#define GRIDLAW_COUNT_SYMMETRY_PACKING_H

#include "count/symmetry/needs.h"
#include "count/symmetry/partitions.h"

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

#endif
