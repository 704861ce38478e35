/* A puzzle as a link to puzz.link, where it can be played. */
#ifndef GRIDLAW_WRITE_LINK_H
#define GRIDLAW_WRITE_LINK_H

#include "model/model.h"

/* Fails unless the model is a Star Battle without holes or split regions. */
void write_link(Text *out, const Model *model);

#endif
