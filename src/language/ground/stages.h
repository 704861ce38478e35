/* The steps from settled values to a model, in their order. */
#ifndef GRIDLAW_LANGUAGE_GROUND_STAGES_H
#define GRIDLAW_LANGUAGE_GROUND_STAGES_H

#include "language/ground/grounder.h"

/* outline.c: all of a model but its constraints. */
Model *outline(Values *values);

/* measure.c: refuses a model that is too large. Returns how many constraints there can be. */
int measure_rules(Grounder *grounder, Statements statements);

/* constraints.c, pairs.c and whole_grid.c, for the current values of the names of a statement's
 * `for`. */
void add_tests(Grounder *grounder, Model *model, const Statement *statement, const Rule *rule);
void add_pair_tests(Grounder *grounder, Model *model, const Statement *statement, const Rule *rule);
void add_whole_grid_rule(Grounder *grounder, Model *model, const Statement *statement,
                         const Rule *rule);

/* A number whose group is the grid, and that has no current cell. */
Grounded ground_over_grid(Grounder *grounder, const Expr *expr);

#endif
