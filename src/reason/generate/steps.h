/* The steps from a spec to a puzzle, in their order. */
#ifndef GRIDLAW_REASON_GENERATE_STEPS_H
#define GRIDLAW_REASON_GENERATE_STEPS_H

#include "reason/generate/draft.h"

/* first_draft.c. The start of a puzzle: a random solution, with any regions, holes and fixtures. */
/* Replaces the draft's solution with a random one of the model, if it finds one. */
SatResult pick_solution(Scope *outer, Draft *draft, const Model *model, int shunned);

/* Every site of the draft is given. Refuses the spec if a bounded search finds nothing. */
Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random);

/* scenery.c. What stands on the board before there is a solution: holes, and fixtures such as the
 * trees of Tents. Both follow the symmetry that is wished. */
bool has_holes(const PuzzleSpec *spec);
bool has_scenery(const PuzzleSpec *spec);

/* Replaces the draft's holes and clues. The clues are bare, and some grid may or may not obey
 * them. Any regions must be in place. */
void set_scenery(Scope *scope, Draft *draft);

/* settling.c. Gives the draft all the clues that its solution allows, and leaves as few sites in
 * doubt under them as a bounded effort finds. Only those are given afterwards, unless the rules
 * have many symbols, where givens are usual and all stay. */
void settle_clues(Scope *scope, Draft *draft);

/* cages.c. Takes a draft in which every site is given, and leaves it with the same one solution,
 * and with connected cages in place of as many givens as it can. Does nothing if the rules have no
 * cages. */
void cut_into_cages(Scope *scope, Draft *draft);

/* reshape.c. Takes a draft in which every cell is given, and leaves it with the same one solution
 * and as few givens as a bounded effort finds. Some of those may be needless. */
void reshape_regions(Scope *outer, Draft *draft);

typedef struct {
    int count; /* of givens and clues, without fixtures */
    int held;  /* how many, with their images, only keep the puzzle from being too hard */
} Remainder;

/* thinning.c. Of a draft with one solution, removes givens and then clues, each with its image,
 * until the number that is wished is reached or all that are left are needed. */
Remainder thin_draft(Scope *outer, Draft *draft);

#endif
