/* Making an ambiguous puzzle unique, with few changes. */
#ifndef GRIDLAW_REASON_GENERATE_REPAIR_H
#define GRIDLAW_REASON_GENERATE_REPAIR_H

#include "model/answer.h"
#include "reason/generate/spec.h"

#include <stdint.h>

typedef struct {
    const Rules *rules;
    const Settings *settings;
    const Model *model;  /* of the puzzle, which has several solutions */
    const bool *is_kept; /* for each region, whether it must keep its cells and gain none */
    uint64_t seed;
} RepairJob;

/* The puzzle after some cells have gone to neighbouring regions, and if that is not enough with
 * more givens. No single change can be undone. It has been solved afresh and found unique. */
Answer repair_puzzle(Scope *scope, const RepairJob *job);

#endif
