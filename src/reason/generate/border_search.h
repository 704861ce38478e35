/* Moving the borders of a puzzle's regions, to leave it few solutions. */
#ifndef GRIDLAW_REASON_GENERATE_BORDER_SEARCH_H
#define GRIDLAW_REASON_GENERATE_BORDER_SEARCH_H

#include "reason/generate/repair.h"

/* The puzzle with the fewest solutions, but not none, that a bounded search finds, and in which
 * few cells have gone to another region. No region is cut in two or shrunk to one cell. */
Puzzle *search_borders(Scope *scope, const RepairJob *job);

#endif
