/* What the files of nonograms share: a list of runs for each row and each column. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_NONOGRAM_H
#define GRIDLAW_FORMATS_READ_FORMS_NONOGRAM_H

#include "formats/read/forms/form.h"

/* Whether the rules' only clues are such lists. */
bool wants_runs(const ReadContext *context);

/* Whether the name ends as those of the files do that hold nothing but numbers. */
bool is_named_as_runs(const char *file);

/* The form that this trimmed line starts only where a nonogram is expected; or null. */
const Form *nonogram_form_at(const ReadContext *context, Span line);

/* Numbers between spaces or commas. None at all is an empty line. */
Clue read_runs(const ReadContext *context, Span text, long long line);

_Noreturn void refuse_colours(const ReadContext *context);

/* Chooses the rules `nonogram`, or fails if those that were named have no use for the lists. */
Puzzle *puzzle_of_runs(ReadContext *context, Clues rows, Clues columns);

#endif
