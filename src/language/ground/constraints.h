/* The constraints of `each` and `around`: one for each test and group. */
#ifndef GRIDLAW_LANGUAGE_GROUND_CONSTRAINTS_H
#define GRIDLAW_LANGUAGE_GROUND_CONSTRAINTS_H

#include "language/ground/grounder.h"

/* For the current values of the names of its `for`. */
void add_tests(Grounder *grounder, Model *model, const Statement *statement, const Rule *rule);

#endif
