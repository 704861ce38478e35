/* The entries of a section: numbers, lists and single characters, packed or between spaces. */
#ifndef GRIDLAW_READ_FORMS_ENTRIES_H
#define GRIDLAW_READ_FORMS_ENTRIES_H

#include "read/forms/section.h"

typedef struct {
    VECTOR(Span) entries;
    Position position;
} EntryRow;

typedef VECTOR(EntryRow) EntryRows;

/* Whether a line that is no row may be passed over: a comment, a code fence or a rule of dashes. */
bool is_decoration(Span line);

/* The section's rows without its comments. A width of 0 is that of the first row. Fails on a row
 * of another width, and on a word that is no entry. */
EntryRows section_rows(Scope *scope, const Section *section, int width);

/* The same, and fails unless they are that many. */
EntryRows section_grid(Scope *scope, const Section *section, int height, int width);

/* All of a side's entries, which may go on over several lines. A count of 0 is any. */
EntryRow section_list(Scope *scope, const Section *section, int count);

/* Gives the clue the entry's number or list, if it is not a bare one. */
void read_entry_values(Scope *scope, Span entry, Clue *clue);

#endif
