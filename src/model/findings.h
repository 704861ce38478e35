/* What a check found in a filled grid, ready to be shown. */
#ifndef GRIDLAW_MODEL_FINDINGS_H
#define GRIDLAW_MODEL_FINDINGS_H

#include "model/checker.h"

typedef struct {
    const Model *model;
    const int *grid;
    const char *guessed; /* "k=2" when a parameter was fitted to the grid, or null */
    Violations violations;
    bool has_more;  /* there were too many to list */
    Ints undecided; /* sites */
} Findings;

static inline bool findings_pass(const Findings *findings) {
    return findings->violations.count == 0 && findings->undecided.count == 0;
}

#endif
