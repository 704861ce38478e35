/* The genres whose links are read and written: ?NAME/COLUMNS/ROWS/BODY on puzz.link and pzv.jp. */
#ifndef GRIDLAW_FORMATS_LINKS_GENRES_H
#define GRIDLAW_FORMATS_LINKS_GENRES_H

#include "formats/links/body.h"

enum { MOST_LINK_NAMES = 3, MOST_LINK_KINDS = 2, MOST_LINK_PARTS = 2 };

/* Each list ends early at a null. */
typedef struct {
    const char *rules;                  /* the built-in */
    const char *names[MOST_LINK_NAMES]; /* on the site; the first is written */
    ClueKind kinds[MOST_LINK_KINDS];
    Part parts[MOST_LINK_PARTS];
    int rim;            /* rows on top, and columns at the left, that the link's size leaves out */
    bool has_full_flag; /* `f` before the size says that the loop passes every point */
    bool counts_to_longer_side; /* on the site; the built-in's symbols go up to the width */
} LinkGenre;

/* Ends with one whose `rules` are null. */
extern const LinkGenre link_genres[];

/* Null if there is none. */
const LinkGenre *find_link_genre(Span name);

/* For each of the genre's kinds of clue its index among `own`; null if one is lacking. */
const int *match_link_kinds(Scope *scope, const LinkGenre *genre, ClueKinds own);

/* Fills in an empty puzzle of the right size, with `kinds` as the indices of its clues' kinds. */
void read_link_body(Scope *scope, const LinkGenre *genre, const int *kinds, Span body,
                    Puzzle *puzzle);

/* Fails unless the model means just what one of the site's genres does, and the link can show all
 * of the puzzle. Only a Star Battle's givens are left out, as a player's marks. */
void write_link(Text *out, const Model *model);

#endif
