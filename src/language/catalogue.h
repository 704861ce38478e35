/* What the built-in rule files say of themselves, in comments such as these:
 *
 *     # Group: paths
 *     # Also called: Bridges, Hashiwokakero
 */
#ifndef GRIDLAW_LANGUAGE_CATALOGUE_H
#define GRIDLAW_LANGUAGE_CATALOGUE_H

#include "language/rules.h"

typedef struct {
    const char *name, *text;
    const char *opening; /* the comment that opens the file */
    const char *summary; /* its first sentence */
    const char *group;
    Words other_names;
} Listing;

/* By its index among the built-ins. */
Listing builtin_listing(Scope *scope, int index);

/* The built-in that has this name or other name, whatever the case, spaces and hyphens; or -1. */
int builtin_called(Scope *scope, const char *name);

/* Whether the words are in its names, group or opening comment, in the same loose way. */
bool listing_mentions(Scope *scope, const Listing *listing, const char *words);

#endif
