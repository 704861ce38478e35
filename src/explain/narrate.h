/* A deduction as one sentence for a player: what follows, a colon, and why. */
#ifndef GRIDLAW_EXPLAIN_NARRATE_H
#define GRIDLAW_EXPLAIN_NARRATE_H

#include "deduce/deduce.h"
#include "explain/phrases_limits.h"

/* What the deducer has found and not yet accepted. */
const char *narrate(Scope *scope, const Deducer *deducer);

/* The reason for a deduction by cases or by search, and for one by pigeonhole. */
const char *narrate_cases(Speaker speaker, const Deducer *deducer);
const char *narrate_pigeonhole(Speaker speaker, const Deducer *deducer);

#endif
