/* Binds and checks every statement as soon as rules are loaded, whatever the puzzle. */
#ifndef GRIDLAW_LANGUAGE_RESOLVE_H
#define GRIDLAW_LANGUAGE_RESOLVE_H

#include "language/rules.h"

/* Replaces each statement by its bound copy. */
void resolve_rules(Scope *scope, Rules *rules);

/* A number over the whole grid, as a bound objective of the rules' own file.
 * `source` names the text in errors. */
const Statement *rules_quantity(Scope *scope, const Rules *rules, const char *source,
                                const char *text);

#endif
