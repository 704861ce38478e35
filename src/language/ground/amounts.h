/* A test that only counts a symbol in the statement's group is one compact term. Other spellings
 * of a count come to the same tallies, by way of formula/counts.h. */
#ifndef GRIDLAW_LANGUAGE_GROUND_AMOUNTS_H
#define GRIDLAW_LANGUAGE_GROUND_AMOUNTS_H

#include "language/ground/values.h"

typedef struct {
    int symbol; /* or EACH_SYMBOL, or SAME_SYMBOL */
    Relation relation;
    const Expr *bound; /* null for all of the group */
} CountTest;

/* `exactly k of tree`, and `count(tree) = k` too. */
bool is_count_test(Values *values, const Symbols *symbols, const Expr *test, CountTest *count);

/* With the bound's value, and for any centre. False if no count could pass. */
bool fit_amount(const CountTest *count, long long bound, Amount *amount);

/* Fails if parameters and the size alone make the bound of an EXPR_AMOUNT negative. */
void check_amount(Values *values, const Expr *amount);

#endif
