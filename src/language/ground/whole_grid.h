/* The rules that speak of the grid as a whole: `connected`, `loop`, `match` and objectives. */
#ifndef GRIDLAW_LANGUAGE_GROUND_WHOLE_GRID_H
#define GRIDLAW_LANGUAGE_GROUND_WHOLE_GRID_H

#include "language/ground/grounder.h"

/* For the current values of the names of its `for`. */
void add_whole_grid_rule(Grounder *grounder, Model *model, const Statement *statement,
                         const Rule *rule);

/* A number whose group is the grid, and that has no current cell. */
Grounded ground_over_grid(Grounder *grounder, const Expr *expr);

#endif
