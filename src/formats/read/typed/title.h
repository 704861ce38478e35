/* Whether a line above a puzzle may be left out as its title. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_TITLE_H
#define GRIDLAW_FORMATS_READ_TYPED_TITLE_H

#include "formats/read/typed/sheet.h"

typedef enum { TITLE_NEVER, TITLE_MAYBE, TITLE_SURELY } TitleVerdict;

/* Whether it starts as a sentence or a heading does, or ends in a colon. */
bool is_prose(Span text);

/* Above a grid of these rows. */
TitleVerdict judge_title(const Sheet *sheet, const Row *line, const Row *rows, int count,
                         bool is_square);

/* Above one puzzle a line, where a stray line is rather a bad puzzle. */
TitleVerdict judge_heading(const ReadContext *context, const Row *line, const Row *puzzles,
                           int count);

/* Makes these lines the context's title, and notes it. */
void take_titles(ReadContext *context, const Row *lines, int count);

#endif
