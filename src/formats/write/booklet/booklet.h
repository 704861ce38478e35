/* Several pictures as one document. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H

#include "formats/write/print/plate.h"
#include "language/rules.h"

typedef enum { PART_MAIN, PART_SOLUTIONS, PARTS } Part;

/* What it takes to make another puzzle of the same kind. */
typedef struct {
    const char *name;                 /* for a heading */
    const char *rules, *rules_in_use; /* as statements */
    Settings settings;                /* without the size */
} Genre;

/* One puzzle, drawn and described. It needs neither its model nor its rules. */
typedef struct {
    const Drawing *plates[PARTS]; /* the second is null without --solutions */
    const char *title;            /* the puzzle's own, or null */
    const char *facts;            /* "2 stars · hard", or null */
    Words rules;                  /* in paragraphs */
    Genre genre;
    bool is_puzzle; /* its first plate is yet to be solved */
} Entry;

typedef VECTOR(const Entry *) Entries;

/* With `is_puzzle`, or for a section of solutions, the first plate leaves out the answer's grid.
 * The rules may be null. */
const Entry *entry_new(Scope *scope, const Rules *rules, const Answer *answer, const Style *style,
                       bool is_puzzle);

const Entry *entry_copy(Scope *scope, const Entry *entry);

/* Returns the root, which then closes with the owner. A null one means that memory ran out. */
Scope *adopt_tree(Scope *owner, Scope *root);

/* A small puzzle with both its plates, or null if none was found. */
const Entry *find_example(Scope *scope, const Genre *genre, const Style *style);

/* A run of entries. Only where a booklet mixes genres has it several, with names and examples. */
typedef struct {
    int first, end;
    const char *name;
    const Entry *example; /* or null */
} Chapter;

typedef struct {
    Entries entries;
    VECTOR(Chapter) chapters;
    const Style *style;
} Contents;

typedef struct Booklet Booklet;

/* Null unless the style asks for one document. Fails at once if it could not be written. */
Booklet *booklet_open(Scope *scope, const Style *style);

/* Copies the entry. Any one thread at a time may call it, and it raises nothing. Returns why this
 * entry and all later ones are left out, the first time that happens, and otherwise null. */
const Failure *booklet_add(Booklet *booklet, const Entry *entry);

/* Even after the command was stopped, it takes a moment to write what was finished. No bytes if
 * there is no entry. `bare` gains the names of the chapters for which no example was found. */
Span booklet_finish(Scope *scope, Booklet *booklet, Words *bare);

/* pages.c */
void add_pages(Scope *scope, Pdf *pdf, const Contents *contents);

/* One sheet of any length. A lone picture is just that, with no number or heading. */
const Drawing *draw_sheet(Scope *scope, const Contents *contents);

#endif
