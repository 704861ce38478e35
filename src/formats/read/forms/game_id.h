/* Simon Tatham's game IDs, PARAMS:DESCRIPTION. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H
#define GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H

#include "formats/read/forms/form.h"

typedef struct {
    Span parameters, description;
    long long first, second; /* around the `x`; the second is 0 without one */
    bool jigsaw, diagonals, killer, distinct, is_solo;
} GameId;

/* Fails unless the rules have all of the ID's genre, and are no stricter one that an ID would have
 * said. Rules of the user's own besides are no obstacle. */
Puzzle *read_description(ReadContext *context, const GameId *id);

#endif
