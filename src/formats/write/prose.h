/* Text as a terminal lays it out. */
#ifndef GRIDLAW_FORMATS_WRITE_PROSE_H
#define GRIDLAW_FORMATS_WRITE_PROSE_H

#include "base/text.h"
#include "formats/write/style.h"

/* How many columns it takes. An emoji takes two, however many code points it has. */
int columns_of(Span text);

/* Appends a line and its newline, broken between words to fit the style's columns. The caller has
 * written `indent` columns of it already, and the lines that follow are indented as far. */
void write_wrapped(Text *out, const char *line, int indent, const Style *style);

#endif
