/* A deduction as one sentence for a player: what follows, a colon, and why. */
#ifndef GRIDLAW_REASON_EXPLAIN_NARRATE_H
#define GRIDLAW_REASON_EXPLAIN_NARRATE_H

#include "reason/deduce/deduce.h"
#include "reason/explain/phrases_limits.h"
#include "reason/explain/step.h"

/* Gives the step its words, for what the deducer has found and not yet accepted. */
void narrate(Scope *scope, const Deducer *deducer, Step *step);

typedef struct {
    const char *why;
    const char *conclusion; /* null to list the sites */
    const char *technique;  /* its standard name, or null */
} Narration;

/* More sites than this are "the rest of" their group, where they are that. */
enum { MOST_LISTED_SITES = 3 };

/* A file for each. The one for cases serves search too. */
Narration narrate_single(Speaker speaker, const Deducer *deducer);
Narration narrate_premise(Speaker speaker, const Deducer *deducer);
Narration narrate_pigeonhole(Speaker speaker, const Deducer *deducer);
Narration narrate_cases(Speaker speaker, const Deducer *deducer);
Narration narrate_chain(Speaker speaker, const Deducer *deducer);

static inline const char *say_supposition(Speaker speaker, const Deduction *found) {
    return is_placement(speaker.theory, found->literals.items[0]) ? "if it were not" : "if it were";
}

#endif
