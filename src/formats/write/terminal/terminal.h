/* A picture as text, with or without colour. */
#ifndef GRIDLAW_FORMATS_WRITE_TERMINAL_TERMINAL_H
#define GRIDLAW_FORMATS_WRITE_TERMINAL_TERMINAL_H

#include "formats/write/picture/picture.h"

void draw_terminal(Text *out, const Picture *picture, const Style *style);

#endif
