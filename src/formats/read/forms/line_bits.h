/* An answer with lines, as `--format line` writes it: CELLS/HORIZONTAL/VERTICAL, or the last two
 * where the rules have no symbols. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_LINE_BITS_H
#define GRIDLAW_FORMATS_READ_FORMS_LINE_BITS_H

#include "formats/read/context.h"

bool is_answer_with_lines(const Rules *rules, Span word);
Puzzle *read_answer_with_lines(ReadContext *context, Span word);

#endif
