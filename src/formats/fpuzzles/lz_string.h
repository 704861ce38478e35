/* The compression of the JavaScript library lz-string, in its spelling with base 64. */
#ifndef GRIDLAW_FORMATS_FPUZZLES_LZ_STRING_H
#define GRIDLAW_FORMATS_FPUZZLES_LZ_STRING_H

#include "base/position.h"

/* Removes the data from the front, and returns its text as UTF-8. A space counts as `+`. Fails at
 * `where` if it is cut off or damaged, or as soon as it has more than `limit` characters. */
Span lz_string_expand(Scope *scope, Span *data, int limit, Position where);

/* The text is ASCII, and not empty. */
void lz_string_compress(Text *out, Span text);

#endif
