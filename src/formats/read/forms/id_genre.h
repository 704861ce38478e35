/* Whether the user's rules suit a game ID. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_ID_GENRE_H
#define GRIDLAW_FORMATS_READ_FORMS_ID_GENRE_H

#include "formats/read/forms/game_id.h"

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
