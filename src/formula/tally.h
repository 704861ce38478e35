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

/* In place of a symbol. */
enum { ANY_SYMBOL = -3, EACH_SYMBOL = -4, SAME_SYMBOL = -5 };

enum { UNBOUNDED = 1 << 30 };

/* A count as the rules state it: from `least` to `most` of the cells hold `symbol`. `all different`
 * is at most one of EACH_SYMBOL. Either bound may be above the number of cells. */
typedef struct {
    const int *cells; /* in any order, without holes */
    int size;
    int centre; /* a cell, which may be among those; or NO_SITE */
    int when;   /* applies only if the centre holds this; or ANY_SYMBOL */
    int symbol; /* or EACH_SYMBOL; or SAME_SYMBOL, that of the centre */
    int least, most;
} Amount;

typedef struct {
    Amount amount;
    int constraint;
} StatedAmount;

typedef VECTOR(StatedAmount) StatedAmounts;

/* Tallies that say what the amounts say.
 *
 * - Tests on the same cells under the same condition are merged: their tallies are adjacent,
 *   share one `cells` pointer, and are in the order of their symbols.
 * - Bounds are tightened by the fact that a group's symbols add up to its size.
 * - A tally that cannot fail is dropped. A symbol that no test names gets none.
 * - With two symbols, every tally counts the same one: the scarcer. */
Tallies merged_tallies(Scope *scope, const Model *model, Tightening tightening,
                       StatedAmounts amounts);

#endif
