/* What may be taken from a draft, and in which order. An entry is a site's given or, numbered after
 * the sites, a clue. An orbit is an entry with its images under the symmetry. */
#ifndef GRIDLAW_REASON_GENERATE_ORBITS_H
#define GRIDLAW_REASON_GENERATE_ORBITS_H

#include "reason/generate/draft.h"

typedef VECTOR(Ints) Orbits;

/* Fixtures stay, and so do all clues if that is wished. */
bool is_removable(const PuzzleSpec *spec, const Clue *clue);

/* Givens come before clues. Where a number is wished, sites that are not given come first of all,
 * since they may be needed to make it up. */
Orbits list_orbits(Scope *scope, const Draft *draft);

#endif
