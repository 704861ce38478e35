/* Taking away the givens and clues that a puzzle can do without. */
#ifndef GRIDLAW_REASON_GENERATE_THINNING_H
#define GRIDLAW_REASON_GENERATE_THINNING_H

#include "reason/generate/draft.h"

typedef struct {
    int count; /* of givens and clues, without fixtures */
    int held;  /* how many, with their images, only keep the puzzle from being too hard */
} Remainder;

/* Of a draft with one solution, removes givens and then clues, each with its image, until the
 * number that is wished is reached or all that are left are needed. */
Remainder thin_draft(Scope *outer, Draft *draft);

#endif
