/* The number of stars that a link, a header or another program's file states. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_STARS_H
#define GRIDLAW_FORMATS_READ_FORMS_STARS_H

#include "formats/read/context.h"

/* It is the implied setting `k`. Fails if the rules want another number, and notes it if they
 * have none. */
void check_stated_stars(ReadContext *context, const Puzzle *puzzle);

#endif
