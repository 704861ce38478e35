/* The puzzle's own words for symbols, sites and groups, as parts of English sentences. */
#ifndef GRIDLAW_REASON_EXPLAIN_PHRASES_H
#define GRIDLAW_REASON_EXPLAIN_PHRASES_H

#include "reason/deduce/theory.h"

typedef struct {
    Scope *scope;
    const Theory *theory;
    Ints *named; /* the premises that the sentence has spoken of so far; or null */
} Speaker;

typedef VECTOR(const char *) Phrases;

#define SAY(speaker, ...) format_string((speaker).scope, __VA_ARGS__)

/* "a, b and c", or with another conjunction. */
const char *say_list(Speaker speaker, Phrases items, const char *conjunction);

/* "tree", "black cells", "5s", "line". */
const char *say_noun(Speaker speaker, int symbol, bool several);

/* "no tree", "a tree", "2 trees", "two 5s"; or "one more tree". */
const char *say_amount(Speaker speaker, int symbol, int count, bool more);

/* "one tree" where say_amount() has "a tree". */
const char *say_count(Speaker speaker, int symbol, int count);

/* What follows "is" or "are": "a tree", "trees", "black", "5". */
const char *say_predicate(Speaker speaker, int symbol, bool several);

/* "1, 2 or 4 to 6", of ascending symbols. */
const char *say_symbols(Speaker speaker, Ints symbols, bool several, const char *conjunction);

const char *say_site(Speaker speaker, int site);
const char *say_sites(Speaker speaker, Ints sites, const char *conjunction);

/* The same with "and", but a long stretch of a row or column is "r1c1 to r1c9". */
const char *say_stretches(Speaker speaker, Ints sites);

/* "the 1s at r1c1 and r2c5" and "the 2 at r6c7", for literals that decide their sites. */
Phrases say_contents(Speaker speaker, Ints literals);

/* With a full stop, and a capital unless it starts with a cell's name. */
const char *as_sentence(Speaker speaker, const char *clause);

/* phrases_groups.c */

void note_named(Speaker speaker, int premise);

/* Premises about groups: "rows 4 to 6, the red region and the cage of 17 at r3c4". */
const char *say_groups(Speaker speaker, Ints premises);
const char *say_group(Speaker speaker, int premise);

/* What can be met: a clue, or "the rule for row 3". */
const char *say_demand(Speaker speaker, int premise);

/* "the rest of row 3"; null if the group's cells have no short name. */
const char *say_rest_of(Speaker speaker, int premise);

/* conclusion.c */

/* "r1c1 and r1c2 cannot be trees". A subject stands for all the sites; it may be null. */
const char *say_conclusion(Speaker speaker, Ints literals, const char *subject);

/* "r1c1 and r1c2 can only be 8 or 9", from ascending literals that are all that is open there. */
const char *say_candidates(Speaker speaker, Ints literals);

#endif
