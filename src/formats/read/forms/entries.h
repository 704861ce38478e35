/* The entries of a section: numbers, lists and single characters, packed or between spaces. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_ENTRIES_H
#define GRIDLAW_FORMATS_READ_FORMS_ENTRIES_H

#include "model/puzzle/clues.h"

typedef struct {
    VECTOR(Span) entries;
    Position position;
} EntryRow;

/* Whether a line that is no row may be passed over: a comment, a code fence or a rule of dashes.
 * One with `#`, dots and no word is a faulty row. */
bool is_decoration(Span line);

/* The line is packed if it has no spaces, unless the width is 1. */
EntryRow split_entries(Scope *scope, Span line, int width);

/* The same without any comment at its end. */
EntryRow split_commented(Scope *scope, Span line, int width);

/* Null if each word is an entry. */
const Span *first_non_entry(const EntryRow *row);

/* Whether it is that many entries. A width of 0 is any. */
bool is_row_of(const EntryRow *row, int width);

#endif
