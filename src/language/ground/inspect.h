/* Checks a filled grid under the values of the open parameters that suit it best. */
#ifndef GRIDLAW_LANGUAGE_GROUND_INSPECT_H
#define GRIDLAW_LANGUAGE_GROUND_INSPECT_H

#include "language/ground/ground.h"
#include "model/findings.h"

/* The outline whose symbols a filled grid is read with: where an open parameter decides how many
 * there are, the one with more. */
Model *roomiest_outline(Scope *scope, const Rules *rules, const Settings *settings,
                        const Puzzle *puzzle);

/* The first values under which the grid breaks the fewest rules. */
Findings inspect_grid(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle, const int *grid);

#endif
