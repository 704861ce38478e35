/* Simon Tatham's game IDs, PARAMS:DESCRIPTION. game_id.c finds one in a line, a link or a saved
 * game, game_description.c decodes it as each game would, and game_genre.c says which is meant. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H
#define GRIDLAW_FORMATS_READ_FORMS_GAME_ID_H

#include "formats/read/forms/form.h"

enum { MOST_GAME_PARTS = 4, MOST_FLAGS = 8 };

typedef struct {
    Span parameters, description;
    long long first, second; /* around the `x`; the second is 0 without one */
    char flags[MOST_FLAGS + 1];
    long long numbers[MOST_FLAGS]; /* that follow each flag, or 0 */
} GameId;

static inline bool has_flag(const GameId *id, char flag) {
    return strchr(id->flags, flag) != NULL;
}

static inline long long flag_number(const GameId *id, char flag, long long otherwise) {
    return has_flag(id, flag) ? id->numbers[strchr(id->flags, flag) - id->flags] : otherwise;
}

/* How a part of a description writes a value for each of its places. */
typedef enum {
    IN_NUMBERS, /* decimal, with `_` between two; `a` to `z` skip 1 to 26 places */
    IN_DIGITS,  /* 0 to 9 and A to Z, with the same skips */
    IN_FULL,    /* one for every place: 0 to 9, a to z, A to Z, `[12]`, or `.` for none */
    IN_CASE,    /* a letter skips 0 to 24 places and its case fills the next; `z` skips 25 */
} Notation;

typedef struct Decoder Decoder;

/* What stands between two commas. */
typedef struct GamePart {
    void (*read)(Decoder *decoder, const struct GamePart *part);
    const char *kind; /* of clue, in the built-in rules */
    Notation notation;
    int least, most; /* of a value; no `most` is the longer side */
    char flag;       /* without which the part is not there; or 0 */
} GamePart;

typedef enum { SIZE_OF_GRID, SIZE_OF_SQUARE, SIZE_OF_BOX, SIZE_OF_DOMINO } SizeKind;

typedef struct {
    const char *name, *page; /* in a saved game, and in a link */
    const char *rules;       /* the built-in, unless a flag calls for others */
    const char *flags;       /* that it takes */
    GamePart parts[MOST_GAME_PARTS];
    SizeKind size;
    char usual_flag; /* that the game always writes; or 0 */
} Game;

/* Ends with a null name. */
extern const Game games[];

/* A puzzle whose clues are not yet those of any rules: their kinds are indices into `kinds`. */
typedef struct {
    const Game *game;
    Puzzle *puzzle;
    Words kinds;
} Decoded;

/* By its name or its page. Fails if there is none. */
const Game *find_game(ReadContext *context, Span name);

/* Fails unless the game would take the ID. */
Decoded decode_game(ReadContext *context, const Game *game, const GameId *id);

/* `game` is null for a bare ID. Fails unless the rules have all of the ID's genre, and are no
 * stricter one that an ID would have said. Rules of the user's own besides are no obstacle. */
Puzzle *read_game_id(ReadContext *context, const Game *game, const GameId *id);

/* The same for a puzzle that came in another form, and would have had those parameters. */
Puzzle *puzzle_of_game(ReadContext *context, Decoded decoded, const GameId *id);

#endif
