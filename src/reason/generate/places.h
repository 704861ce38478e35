/* Where a setter puts clues. */
#ifndef GRIDLAW_REASON_GENERATE_PLACES_H
#define GRIDLAW_REASON_GENERATE_PLACES_H

#include "reason/generate/draft.h"

/* Cages share out the grid, and have cages.h to place them. */
bool is_cage(const PuzzleSpec *spec, int kind);

/* Bare clues in every place that suits the kind; none for cages, or a kind that no rule uses. */
Clues places_for(Scope *scope, const Draft *draft, int kind);

/* The draft's fixtures and every other clue that is true of its solution, but for cages and for
 * any that would break the symmetry. */
Clues read_all_clues(Scope *scope, const Draft *draft);

#endif
