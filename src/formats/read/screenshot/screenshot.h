/* A PNG or JPEG picture of a board with coloured regions, as a puzzle. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_SCREENSHOT_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_SCREENSHOT_H

#include "formats/read/context.h"

/* Looks at the first bytes, so nothing may have been read. */
bool is_screenshot(Source *source);

/* Reads the source to its end. */
Puzzle *read_screenshot(ReadContext *context, const Source *source);

#endif
