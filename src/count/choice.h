/* Has one engine count a problem: the one that is asked for, or the one that finishes first. */
#ifndef GRIDLAW_COUNT_CHOICE_H
#define GRIDLAW_COUNT_CHOICE_H

#include "count/count.h"

/* Null if the word, which may be null, names none. */
const Engine *engine_named(const char *name);

/* The problem has no open objective. */
Count count_problem(Scope *scope, const Problem *problem, const CountOptions *options);

/* Bad input, unless the engine fits. */
void require_fit(Scope *scope, const Engine *engine, const Problem *problem);

#endif
