/* Text between brackets, which may span lines. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_BRACKETS_H
#define GRIDLAW_FORMATS_READ_FORMS_BRACKETS_H

#include "formats/read/context.h"

/* Takes lines from the stream until every `[` and `{` outside quotes is closed, and returns them
 * joined by newlines, without comments. Fails if the input ends first. */
Span take_bracketed(ReadContext *context);

/* The length of the quoted string at the front, with its quotes; 0 if there is none. */
int quoted_length(Span text);

#endif
