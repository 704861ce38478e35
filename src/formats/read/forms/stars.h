/* The number of stars that a link, a header or another program's file states. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_STARS_H
#define GRIDLAW_FORMATS_READ_FORMS_STARS_H

#include "formats/read/context.h"

/* It is the implied setting `k`. Notes it if the rules neither take it nor agree with it. */
void check_stated_stars(ReadContext *context, const Puzzle *puzzle);

#endif
