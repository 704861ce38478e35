/* A puzzle as a link to puzz.link, where it can be played. */
#ifndef GRIDLAW_FORMATS_WRITE_LINK_H
#define GRIDLAW_FORMATS_WRITE_LINK_H

#include "model/model.h"

/* Fails unless the model means just what one of the site's genres does, and the link can show all
 * of the puzzle. Only a Star Battle's givens are left out, as a player's marks. */
void write_link(Text *out, const Model *model);

#endif
