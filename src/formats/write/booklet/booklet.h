/* Several pictures as one PDF or SVG document. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H

#include "formats/write/print/plate.h"
#include "language/rules.h"

typedef enum { PART_MAIN, PART_SOLUTIONS, PARTS } Part;

/* One puzzle, drawn and described. It needs neither its model nor its rules. */
typedef struct {
    const Drawing *plates[PARTS]; /* the second is null without --solutions */
    const char *title;            /* the puzzle's own, or null */
    const char *facts;            /* "2 stars · hard", or null */
    Words rules;                  /* in paragraphs */
    bool is_puzzle;               /* its first plate is yet to be solved */
} Entry;

typedef VECTOR(const Entry *) Entries;

/* With `is_puzzle`, or for a section of solutions, the first plate leaves out the answer's grid.
 * The rules may be null. */
const Entry *entry_new(Scope *scope, const Rules *rules, const Answer *answer, const Style *style,
                       bool is_puzzle);

const Entry *entry_copy(Scope *scope, const Entry *entry);

typedef struct Booklet Booklet;

/* Null unless the style asks for one document. Fails at once if it could not be written. */
Booklet *booklet_open(Scope *scope, const Style *style);

/* Copies the entry. Any one thread at a time may call it, and it raises nothing. Returns why this
 * entry and all later ones are left out, the first time that happens, and otherwise null. */
const Failure *booklet_add(Booklet *booklet, const Entry *entry);

/* Even after the command was stopped, it takes a moment to write what was finished. No bytes if
 * there is no entry. */
Span booklet_finish(Scope *scope, Booklet *booklet);

/* pages.c */
void add_pages(Scope *scope, Pdf *pdf, Entries entries, const Style *style);

/* One sheet of any length. A lone picture is just that, with no number or heading. */
const Drawing *draw_sheet(Scope *scope, Entries entries, const Style *style);

#endif
