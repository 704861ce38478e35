/* What all the puzzles of one request have in common. Threads may share it. */
#ifndef GRIDLAW_REASON_GENERATE_SPEC_H
#define GRIDLAW_REASON_GENERATE_SPEC_H

#include "formula/quota.h"
#include "language/ground/ground.h"
#include "reason/generate/roles.h"

typedef enum { SYMMETRY_NONE, SYMMETRY_ROTATION, SYMMETRY_MIRROR } Symmetry;

/* How many givens and clues a puzzle keeps. */
typedef enum { KEEP_FEWEST, KEEP_NUMBER, KEEP_ALL_CLUES } Keeping;

/* Zero asks for nothing. */
typedef struct {
    int difficulty; /* a Grade */
    Symmetry symmetry;
    Keeping keeping;
    int number; /* with KEEP_NUMBER */
} Wishes;

typedef struct {
    const Rules *rules;
    Settings settings;
    Wishes wishes;
    const Model *bare; /* an empty grid, under all the rules but those on regions */
    Quota quota;
    bool quota_says_all; /* that the rules ask of regions */
    const ClueRole *roles;
    const Rules *stated; /* as they were written, which is how a finished puzzle is judged */
} PuzzleSpec;

/* Refuses what is impossible at a glance. */
PuzzleSpec spec_new(Scope *scope, const Rules *rules, const Settings *settings, Wishes wishes);

/* Whether there are regions, and cells that they can trade without changing what they count. */
static inline bool has_loose_regions(const PuzzleSpec *spec) {
    return spec->rules->uses_regions && spec->quota_says_all && spec->quota.filler != UNDECIDED;
}

static inline bool has_clues_or_edges(const PuzzleSpec *spec) {
    return spec->rules->clue_kinds.count > 0 || spec->rules->geometry.edges;
}

/* Bad input: "cannot generate trees on 3 by 3 with k=1: REASON". */
_Noreturn void refuse_spec(Scope *scope, const PuzzleSpec *spec, const char *reason);

#endif
