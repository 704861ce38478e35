/* What puzz.link's links and saved files share: a genre's name, and flags that may change its
 * rules. Those must suit the rules at hand, or choose them. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_SITE_H
#define GRIDLAW_FORMATS_READ_FORMS_SITE_H

#include "formats/links/board.h"
#include "formats/read/context.h"

typedef struct {
    Span name;
    Spans flags;
    Span variant; /* the `v:` with which the site marks a rule that it does not know */
} SiteGenre;

/* The rules' own for that name, or else a built-in's. Fails if there is none. */
const Link *find_site_link(ReadContext *context, Span name);

/* An empty board of the size that the site states. */
Board open_board(ReadContext *context, const SiteGenre *genre, long long height, long long width);

Puzzle *close_board(ReadContext *context, const SiteGenre *genre, Board *board);

#endif
