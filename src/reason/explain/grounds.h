/* The end of a sentence: whatever it rests on and has not yet named, and the rules to quote. */
#ifndef GRIDLAW_REASON_EXPLAIN_GROUNDS_H
#define GRIDLAW_REASON_EXPLAIN_GROUNDS_H

#include "reason/explain/phrases.h"

/* Past this many, a list of groups tells a player nothing. */
enum { MOST_LISTED_GROUPS = 12 };

/* ", given row 3, as trees may not touch (X-wing; `each cage: sum = cage`)", or any part of that.
 * `technique` may be null. */
const char *say_grounds(Speaker speaker, Ints premises, const char *technique);

#endif
