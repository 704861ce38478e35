/* Several pictures as one PDF or SVG document. */
#ifndef GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H
#define GRIDLAW_FORMATS_WRITE_BOOKLET_BOOKLET_H

#include "formats/write/booklet/entry.h"

typedef struct Booklet Booklet;

/* Null unless the style asks for one document. Fails at once if it could not be written. */
Booklet *booklet_open(Scope *scope, const Style *style);

/* Copies the entry. Any one thread at a time may call it, and it raises nothing. Returns why this
 * entry and all later ones are left out, the first time that happens, and otherwise null. */
const Failure *booklet_add(Booklet *booklet, const Entry *entry);

typedef struct {
    Span bytes;          /* none if there is no entry */
    const char *warning; /* or null */
} Document;

/* Even after the command was stopped, it takes a moment to write what was finished. */
Document booklet_finish(Scope *scope, Booklet *booklet);

#endif
