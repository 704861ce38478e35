/* What all the puzzles of one request have in common. Threads may share it. */
#ifndef GRIDLAW_GENERATE_SPEC_H
#define GRIDLAW_GENERATE_SPEC_H

#include "ground/ground.h"
#include "model/quota.h"

typedef struct {
    const Rules *rules;
    Settings settings;
    int difficulty;    /* a Grade, or 0 for any */
    const Model *bare; /* an empty grid, under all the rules but those on regions */
    Quota quota;
} PuzzleSpec;

/* Refuses what is impossible at a glance. */
PuzzleSpec spec_new(Scope *scope, const Rules *rules, const Settings *settings, int difficulty);

/* Whether there are regions, and cells that they can trade without changing what they count. */
static inline bool has_loose_regions(const PuzzleSpec *spec) {
    return spec->rules->uses_regions && spec->quota.filler != UNDECIDED;
}

/* Bad input: "cannot generate trees on 3 by 3 with k=1: REASON". */
_Noreturn void refuse_spec(Scope *scope, const PuzzleSpec *spec, const char *reason);

#endif
