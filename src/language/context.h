/* Checks that each word of a bound statement has what it speaks of: a current cell, a place in a
 * group, the statement's group, or a clue's value. */
#ifndef GRIDLAW_LANGUAGE_CONTEXT_H
#define GRIDLAW_LANGUAGE_CONTEXT_H

#include "language/rules.h"

/* It visits every use of a `let`, so the statement's size must be within the limit. */
void check_context(Scope *scope, const Rules *rules, const Statement *statement);

#endif
