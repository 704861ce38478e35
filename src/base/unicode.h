/* UTF-8 as readers see it. */
#ifndef GRIDLAW_BASE_UNICODE_H
#define GRIDLAW_BASE_UNICODE_H

#include "base/text.h"

/* The bytes of the first character as a reader counts them, so one emoji of several code points
 * is one. 0 if the span is empty or does not start with valid UTF-8. */
int grapheme_length(Span span);

/* Whether it is valid UTF-8, with nothing that could steer a terminal or break a line. */
bool is_printable(Span span);

/* Overwrites with '?' each byte that is_printable() objects to. Tabs become spaces. */
void make_printable(char *string, bool keep_newlines);
char *printable_string(Scope *scope, Span span);

#endif
