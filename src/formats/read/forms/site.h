/* What puzz.link's links and its saved files share. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_SITE_H
#define GRIDLAW_FORMATS_READ_FORMS_SITE_H

#include "formats/links/genres.h"
#include "formats/read/context.h"

/* What follows any `?` and `name=value&`. */
Span query_of(Span line);

/* What precedes any `#`. A line with blanks is no link, but a saved file whose marks are `#`. */
Span without_fragment(Span line);

/* Fails if the rules are another genre's. A user's own variant of this one gets a note. `variant`
 * is the `v:` with which the site marks a rule that it does not know; or empty. */
void require_site_genre(ReadContext *context, const LinkGenre *genre, Span variant,
                        const Puzzle *puzzle);

/* Fails if the rules allow the puzzle a solution whose lines miss a point. */
void require_full_loop(ReadContext *context, const Puzzle *puzzle);

/* Names the rules that fit. */
_Noreturn void refuse_site_genre(ReadContext *context, const LinkGenre *genre);

#endif
