/* What a line is at first sight. */
#ifndef GRIDLAW_FORMATS_READ_LINE_H
#define GRIDLAW_FORMATS_READ_LINE_H

#include "base/text.h"

/* All but the first two may yet prove to be rows. */
typedef enum {
    LINE_PLAIN,
    LINE_BLANK,
    LINE_COMMENT,
    LINE_BORDER,     /* +---+---+ */
    LINE_DASHES,     /* or a code fence */
    LINE_SEPARATORS, /* an empty row of a spreadsheet */
} LineKind;

LineKind line_kind(Span line);

/* As `#ff00aa` does, which is a label and no comment. */
bool starts_with_colour(Span text);

#endif
