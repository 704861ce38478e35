/* The normal form of a model's constraints, which forgets how the rules were spelt. */
#ifndef GRIDLAW_FORMULA_TALLY_H
#define GRIDLAW_FORMULA_TALLY_H

#include "model/model.h"

enum { ALWAYS = -1 };

/* From `least` to `most` of the cells hold `symbol`, provided that `when_cell` is ALWAYS or holds
 * `when_symbol`. That cell is never one of `cells`. least > most says that it cannot be met. */
typedef struct {
    const int *cells; /* ascending, without holes */
    int size;
    int symbol;
    int least, most; /* most is at most `size` */
    int when_cell, when_symbol;
} Tally;

typedef VECTOR(Tally) Tallies;

/* Across groups, the rows, columns and other tilings must also agree on each symbol's total. */
typedef enum { WITHIN_GROUPS, ACROSS_GROUPS } Tightening;

/* A count that was spelt as a test, and the kind of group whose cells it has. */
typedef struct {
    Tally tally;
    GroupKind kind;
} SpeltCount;

typedef VECTOR(SpeltCount) SpeltCounts;

/* Tallies that say what the model's amounts and the counts say. Givens and other tests are not
 * among them, nor is a constraint whose selector is not negative; `selectors` may be null.
 *
 * - Tests on the same cells under the same condition are merged: their tallies are adjacent,
 *   share one `cells` pointer, and are in the order of their symbols.
 * - Bounds are tightened by the fact that a group's symbols add up to its size.
 * - A tally that cannot fail is dropped. A symbol that no test names gets none.
 * - With two symbols, every tally counts the same one: the scarcer. */
Tallies merged_tallies(Scope *scope, const Model *model, Tightening tightening, SpeltCounts counts,
                       const int *selectors);

#endif
