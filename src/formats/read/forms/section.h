/* The sections of the puzzle file: a heading such as `cage:` or `view top:`, and its lines. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_SECTION_H
#define GRIDLAW_FORMATS_READ_FORMS_SECTION_H

#include "formats/read/meaning.h"

typedef enum {
    SECTION_NONE, /* the line is no heading */
    SECTION_REGIONS,
    SECTION_GIVENS,
    SECTION_EDGES, /* of a layer after the cells */
    SECTION_PIECES,
    SECTION_WALLS,
    SECTION_CLUE,
    SECTION_UNKNOWN,
} SectionKind;

typedef struct {
    SectionKind kind;
    int clue_kind;  /* of SECTION_CLUE */
    int layer;      /* of SECTION_EDGES; or the table of SECTION_WALLS */
    Offset step;    /* of SECTION_EDGES; that of lines may be one that only a parameter brings */
    Direction side; /* of a clue on a side */
    Span heading;   /* as typed, without the colon */
    Position position;
    bool has_lists;
    bool may_be_sheet;     /* its rows may be a spreadsheet's, with empty cells */
    NumberedLines lines;   /* trimmed; the first may be the rest of the heading's line */
    NumberedLines records; /* those below the heading as they were typed, with any of tabs alone */
} Section;

typedef VECTOR(Section) Sections;

/* Whether the rules give the file more sections than `regions:` and `givens:`. They may be null. */
bool has_own_sections(const Rules *rules);

/* Removes a heading from the front of a trimmed line. Unless has_own_sections(), none is unknown.
 */
Section cut_heading(const Rules *rules, Span *line);

/* "shade", or "horizontal lines". */
const char *layer_heading(Scope *scope, const Layer *layer);

bool is_same_section(const Section *first, const Section *second);

_Noreturn void refuse_unknown_section(Scope *scope, const Rules *rules, const Section *section);

static inline Position section_position(const Section *section, const NumberedLine *line) {
    return (Position){.file = section->position.file, .line = line->number};
}

/* ---- entries.c: numbers, lists and single characters, packed or between spaces ---- */

typedef struct {
    Spans entries;
    Position position;
} EntryRow;

/* Whether a line that is no row may be passed over: a comment, a code fence or a rule of dashes.
 * One with `#`, dots and no word is a faulty row. */
bool is_decoration(Span line);

typedef VECTOR(EntryRow) EntryRows;

/* The section's rows without its comments. A width of 0 is that of the first row. Fails on a row
 * of another width, and on a word that is no entry. */
EntryRows section_rows(Scope *scope, const Section *section, int width);

/* The same, and fails unless they are that many. */
EntryRows section_grid(Scope *scope, const Section *section, int height, int width);

/* All of a side's entries, which may go on over several lines. A count of 0 is any. */
EntryRow section_list(Scope *scope, const Section *section, int count);

#endif
