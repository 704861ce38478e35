/* A batch of ways to end the grid, as a bitmap index: for each row, the tails that use it, and for
 * each pair of columns, the tails in which the two are equal. */
#ifndef GRIDLAW_COUNT_ROWS_TAILS_H
#define GRIDLAW_COUNT_ROWS_TAILS_H

#include "base/vector.h"
#include "base/wide.h"

enum { TAIL_WORDS = 64, MOST_TAILS = TAIL_WORDS * WORD_BITS };

typedef struct {
    Word words[TAIL_WORDS];
} TailSet;

/* The properties are numbered: the rows, and then the pairs of columns. */
typedef struct {
    Scope *scope;
    int count;
    int *places;          /* for each property, that of its set; 0, the empty set, if it has none */
    VECTOR(TailSet) sets; /* all are empty past those in use */
    Ints in_use;          /* properties */
} Tails;

Tails tails_new(Scope *scope, int properties);
void tails_clear(Tails *tails);

/* Says that the next tail, number `count`, has the property. */
void tails_mark(Tails *tails, int property);

static inline const Word *tails_with(const Tails *tails, int property) {
    return tails->sets.items[tails->places[property]].words;
}

#endif
