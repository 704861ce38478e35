/* Undoes what editors, browsers and word processors do to plain text. */
#ifndef GRIDLAW_FORMATS_READ_TIDY_H
#define GRIDLAW_FORMATS_READ_TIDY_H

#include "model/puzzle/symbols.h"

/* Drops invisible characters, and turns wide spaces, curly quotes, long dashes and box drawing
 * into ASCII, unless they are among the symbols. Returns the new length, which is never more. */
int tidy_line(char *bytes, int length, const Symbols *symbols);

/* Whether a named symbol is written so. */
bool is_symbol_character(const Symbols *symbols, Span character);

/* An emoji looks the same with and without the selector that may follow it. */
Span without_emoji_selector(Span cell);

#endif
