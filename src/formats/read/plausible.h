/* Evidence that a puzzle was misread. It needs the ground model, so it is not for every puzzle. */
#ifndef GRIDLAW_FORMATS_READ_PLAUSIBLE_H
#define GRIDLAW_FORMATS_READ_PLAUSIBLE_H

#include "formats/read/context.h"

typedef struct {
    bool refused;              /* the rules do not apply to it at all */
    int clashes;               /* the rules that its givens already break, up to one for each row */
    bool unbalanced;           /* its rows and its columns ask for different totals */
    bool scattered;            /* any number of regions will do, and most of these are in pieces */
    int box_height, box_width; /* of the rules' first box, or 0 */
    Failure failure;           /* why it was refused */
} MisreadEvidence;

MisreadEvidence look_for_misreading(ReadContext *context, const Puzzle *puzzle);

/* Whether a grid of that width has symbols of two characters. */
bool is_too_wide_to_pack(const ReadContext *context, int width);

static inline bool is_plausible(const MisreadEvidence *evidence) {
    return !evidence->refused && !evidence->clashes && !evidence->unbalanced &&
           !evidence->scattered;
}

#endif
