/* An answer in several parts, as `--format line` writes it: the symbols, each further layer, the
 * lines and the pieces, with `/` between them. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_LINE_BITS_H
#define GRIDLAW_FORMATS_READ_FORMS_LINE_BITS_H

#include "formats/read/context.h"

/* Whether it is one even without a verdict before it, and not rather the rows of a puzzle. */
bool is_answer_with_lines(const Rules *rules, Span word);

Puzzle *read_answer_with_lines(ReadContext *context, Span word);

#endif
