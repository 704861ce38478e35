/* A section's lines as a grid, or as the entries along one side. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_SECTION_ROWS_H
#define GRIDLAW_FORMATS_READ_FORMS_SECTION_ROWS_H

#include "formats/read/forms/entries.h"
#include "formats/read/forms/section.h"

typedef VECTOR(EntryRow) EntryRows;

/* The section's rows without its comments. A width of 0 is that of the first row. Fails on a row
 * of another width, and on a word that is no entry. */
EntryRows section_rows(Scope *scope, const Section *section, int width);

/* The same, and fails unless they are that many. */
EntryRows section_grid(Scope *scope, const Section *section, int height, int width);

/* All of a side's entries, which may go on over several lines. A count of 0 is any. */
EntryRow section_list(Scope *scope, const Section *section, int count);

#endif
