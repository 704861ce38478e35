/* Simon Tatham's game IDs, PARAMS:DESCRIPTION. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H
#define GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H

#include "formats/read/context.h"

typedef struct {
    Span parameters, description;
    long long first, second; /* around the `x`; the second is 0 without one */
    bool jigsaw, diagonals, killer, distinct, is_solo;
} GameId;

/* Each refuses rules of another kind than the ID's. */
Puzzle *read_solo(ReadContext *context, const GameId *id);
Puzzle *read_unruly(ReadContext *context, const GameId *id);

#endif
