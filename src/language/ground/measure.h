/* Refuses a model that is too large before any of it is built. Its size is the number of times
 * that a word is applied to a cell, with every `for` and `let` written out. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MEASURE_H
#define GRIDLAW_LANGUAGE_GROUND_MEASURE_H

#include "language/ground/grounder.h"

/* Returns how many constraints there can be. */
int measure_rules(Grounder *grounder, Statements statements);

#endif
