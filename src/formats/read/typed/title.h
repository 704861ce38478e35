/* The lines above a puzzle that can be none of its rows. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_TITLE_H
#define GRIDLAW_FORMATS_READ_TYPED_TITLE_H

#include "formats/read/typed/sheet.h"

/* Whether three different letters stand together. */
bool has_word(Span text);

/* Whether it starts as a sentence or a heading does, or ends in a colon. */
bool is_prose(Span text);

/* What a generator prints after a puzzle: `Difficulty: Easy`, or a whole sentence. */
bool is_report(Span text);

/* Beside a grid of these rows. */
bool is_title(const Sheet *sheet, const Row *line, const Row *rows, int count);

/* Above one puzzle a line, where a stray line is rather a bad puzzle. */
bool is_heading(const Row *line, const Row *puzzle);

/* Makes these lines the context's title, and notes it. */
void take_titles(ReadContext *context, const Row *lines, int count);

#endif
