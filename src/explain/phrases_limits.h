/* Limits and local rules in a player's words. */
#ifndef GRIDLAW_EXPLAIN_PHRASES_LIMITS_H
#define GRIDLAW_EXPLAIN_PHRASES_LIMITS_H

#include "deduce/trail.h"
#include "explain/phrases.h"

typedef struct {
    const char *where;     /* " touching it" */
    const char *relation;  /* "next to" */
    const char *forbidden; /* what two symbols may not do: "touch" */
} Move;

/* Of a group that is around a cell. */
Move move_of(const Model *model, const Group *group);

/* "SUBJECT has at most (or at least) AMOUNT of SYMBOL WHERE". */
typedef struct {
    const char *subject; /* "row 3", "the tree at r3c4" */
    const char *where;   /* " touching it", or empty */
    bool is_lower;
    int symbol, amount;
} Bound;

/* Of a limit that has a premise. Where two symbols are on a par, too few of one is told as too
 * many of the other. */
Bound bound_of(Speaker speaker, const Limit *limit);

/* "one more tree", for a lower limit. */
const char *say_need(Speaker speaker, const Trail *trail, int limit);

/* "row 3 would have no room for a tree"; or, as a fact, "has". */
const char *say_breach(Speaker speaker, const Limit *limit, bool as_fact);

/* ", as trees may not touch", for the premises that are neither major nor givens; or empty. */
const char *say_local_rules(Speaker speaker, Ints premises);

#endif
