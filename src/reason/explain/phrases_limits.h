/* Limits and cuts in a player's words. */
#ifndef GRIDLAW_REASON_EXPLAIN_PHRASES_LIMITS_H
#define GRIDLAW_REASON_EXPLAIN_PHRASES_LIMITS_H

#include "reason/deduce/trail.h"
#include "reason/explain/phrases.h"

/* "SUBJECT has at most (or at least) AMOUNT of SYMBOL WHERE". */
typedef struct {
    const char *subject; /* "row 3", "the tree at r3c4" */
    const char *where;   /* " touching it", or empty */
    bool is_lower;
    int symbol, amount;
} Bound;

/* Of a count that has a premise. Where two symbols are on a par, too few of one is told as too
 * many of the other. */
Bound bound_of(Speaker speaker, const Limit *limit);

int counted_symbol(const Theory *theory, const Limit *limit);

/* "one more tree", for a lower limit. */
const char *say_need(Speaker speaker, const Trail *trail, int limit);

/* Where a limit on a loop's lines applies. */
const char *say_point(Speaker speaker, const Limit *limit);

/* Of a limit that forbids it. */
const char *say_crossing(Speaker speaker, const Limit *limit, bool as_fact);

/* "row 3 would have no room for a tree"; or, as a fact, "has". */
const char *say_breach(Speaker speaker, const Trail *trail, int reason, bool as_fact);

/* phrases_cuts.c */

/* Why its literals follow; or, if it has none, what is or would be wrong. */
const char *say_cut(Speaker speaker, const Cut *cut, bool as_fact);

/* The same in a few words, for a link of a chain. */
const char *say_cut_briefly(Speaker speaker, const Cut *cut);

/* "the white cells must hang together". */
const char *say_connection(Speaker speaker, const Connection *connection);

#endif
