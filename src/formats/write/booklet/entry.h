/* One puzzle of a booklet, drawn and described. It needs neither its model nor its rules. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_ENTRY_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_ENTRY_H

#include "formats/write/print/plate.h"
#include "language/rules.h"

typedef enum { PART_MAIN, PART_SOLUTIONS, PARTS } Part;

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

#endif
