/* Simon Tatham's game IDs, PARAMS:DESCRIPTION. */
#ifndef GRIDLAW_READ_FORMS_GAME_ID_H
#define GRIDLAW_READ_FORMS_GAME_ID_H

#include "read/context.h"

typedef struct {
    Span parameters, description;
    long long first, second; /* around the `x`; the second is 0 without one */
    bool jigsaw, diagonals, killer, distinct;
} GameId;

/* Each refuses rules of another kind than the ID's. */
Puzzle *read_solo(ReadContext *context, const GameId *id);
Puzzle *read_unruly(ReadContext *context, const GameId *id);

/* What an ID is for. */
typedef struct {
    const char *genre;   /* the text of its rules */
    Settings settings;   /* of those */
    const char *trait;   /* completes "the ID is for ..." */
    const char *fitting; /* the rules to name */
    Words rivals;        /* the rules of stricter genres that an ID would have said */
} IdGenre;

/* Whether an ID with these parameters was found to suit the rules before. */
bool is_accepted(const ReadContext *context, const GameId *id);

/* Fails unless the rules have all of the genre's, and are none of its rivals. Rules of the user's
 * own besides are no obstacle. */
void require_genre(ReadContext *context, const GameId *id, const Puzzle *puzzle,
                   const IdGenre *genre);

#endif
