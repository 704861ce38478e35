/* The puzzle's own words for symbols, sites and groups, as parts of English sentences. */
#ifndef GRIDLAW_REASON_EXPLAIN_PHRASES_H
#define GRIDLAW_REASON_EXPLAIN_PHRASES_H

#include "reason/explain/explain.h"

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
const char *say_noun(Speaker speaker, int content, bool several);

/* "no tree", "a tree", "2 trees", "two 5s"; or "one more tree". */
const char *say_amount(Speaker speaker, int content, int count, bool more);

/* "one tree" where say_amount() has "a tree". */
const char *say_count(Speaker speaker, int content, int count);

/* What follows "is" or "are": "a tree", "trees", "black", "5". */
const char *say_predicate(Speaker speaker, int content, bool several);

/* How many numbers from the start rise by that step, up to `most`; 1 if fewer than `least`. */
int stretch_length(Ints numbers, int start, int step, int least, int most);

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

int counted_content(const Theory *theory, const Limit *limit);

/* Null if its nodes are not all of one content, as a connected condition need not be. */
const char *say_nodes(Speaker speaker, const Network *network, bool several);

/* "the white cells must hang together". */
const char *say_connection(Speaker speaker, const Connection *connection);

/* phrases_groups.c */

void note_named(Speaker speaker, int premise);

/* False if it is there already. */
bool add_once(Speaker speaker, Phrases *parts, const char *part);

/* Whether it is the declaration, which says that no border runs within a piece. */
bool is_pieces_rule(const Rule *rule);

/* Premises about groups: "rows 4 to 6, the red region and the cage of 17 at r3c4". */
const char *say_groups(Speaker speaker, Ints premises);
const char *say_group(Speaker speaker, int premise);

/* What can be met: a clue, or "the rule for row 3". */
const char *say_demand(Speaker speaker, int premise);

/* With its comment, if that is a clause: "the rule at r2c2 that no white number repeats". */
const char *with_comment(Speaker speaker, const char *demand, int premise);

/* "the rest of row 3"; null if the group's cells have no short name. */
const char *say_rest_of(Speaker speaker, int premise);

/* "r1c1 and r1c2 cannot be trees". A subject stands for all the sites; it may be null. */
const char *say_conclusion(Speaker speaker, Ints literals, const char *subject);

/* "r1c1 and r1c2 can only be 8 or 9", from ascending literals that are all that is open there. */
const char *say_candidates(Speaker speaker, Ints literals);

/* The end of a sentence: whatever it rests on and has not yet named, and the rules to quote. */

/* Past this many, a list of groups tells a player nothing. */
enum { MOST_LISTED_GROUPS = 12 };

/* ", given row 3, as trees may not touch (X-wing; `each cage: sum = cage`)", or any part of that.
 * `said` is the sentence so far, and `technique` may be null. */
const char *say_grounds(Speaker speaker, Ints premises, const char *said, const char *technique);

/* Limits and cuts in a player's words. */

/* "SUBJECT has at most (or at least) AMOUNT of CONTENT WHERE". */
typedef struct {
    const char *subject; /* "row 3", "the tree at r3c4" */
    const char *where;   /* " touching it", or empty */
    bool is_lower;
    int content, amount;
} Bound;

/* Of a count that has a premise. Where two symbols are on a par, too few of one is told as too
 * many of the other. */
Bound bound_of(Speaker speaker, const Limit *limit);

/* "one more tree", for a lower limit. */
const char *say_need(Speaker speaker, const Trail *trail, int limit);

/* "piece", "path" or "area", for one that the literal helps to make. */
const char *component_noun(const Theory *theory, int literal);

/* Where a limit on a loop's lines applies. */
const char *say_point(Speaker speaker, const Limit *limit);

/* Of a limit that forbids it. */
const char *say_crossing(Speaker speaker, const Limit *limit, bool as_fact);

/* "row 3 would have no room for a tree"; or, as a fact, "has". */
const char *say_breach(Speaker speaker, const Trail *trail, int reason, bool as_fact);

/* The same in a few words, for a link of a chain. */
const char *say_cut_briefly(Speaker speaker, const Cut *cut);

typedef struct {
    const char *why;
    const char *conclusion; /* null to list the sites */
    const char *technique;  /* its standard name, or null */
    const int *numbers;     /* of a chain's links, as the sentence has them; or null */
} Narration;

/* More sites than this are "the rest of" their group, where they are that. */
enum { MOST_LISTED_SITES = 3 };

/* A file for each. The one for cases serves search too. */
Narration narrate_single(Speaker speaker, const Deducer *deducer);
Narration narrate_premise(Speaker speaker, const Deducer *deducer);
Narration narrate_pigeonhole(Speaker speaker, const Deducer *deducer);
Narration narrate_cases(Speaker speaker, const Deducer *deducer);
Narration narrate_extents(Speaker speaker, const Deducer *deducer);
Narration narrate_chain(Speaker speaker, const Deducer *deducer);

/* Of a chain that has just been found. */
Supposition supposition_of(Scope *scope, const Deducer *deducer, const int *numbers);

static inline const char *say_supposition(Speaker speaker, const Deduction *found) {
    const int first = found->literals.items[0];
    if (is_placement(speaker.theory, first))
        return "if it were not";
    return is_of_no_line(speaker.theory, first) ? "if it had none" : "if it were";
}

#endif
