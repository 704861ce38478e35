/* A puzzle for puzz.link. Both fail unless the rules are just those of one of its genres, and the
 * site can show all of the puzzle. */
#ifndef GRIDLAW_FORMATS_LINKS_WRITING_H
#define GRIDLAW_FORMATS_LINKS_WRITING_H

#include "model/model.h"

void write_link(Text *out, const Model *model);

/* A pzprv3 file, with the solution as its marks; without one, the marks are the givens. */
void write_saved_game(Text *out, const Model *model, const int *solution);

#endif
