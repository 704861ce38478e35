/* Which rules go with which of puzz.link's genres. */
#ifndef GRIDLAW_FORMATS_LINKS_GENRES_H
#define GRIDLAW_FORMATS_LINKS_GENRES_H

#include "language/link.h"
#include "language/rules.h"
#include "model/model.h"

/* The built-in whose own `link` has that name, or null. */
const char *builtin_for_site(Span name);

/* The one that uses it and obeys the flag, or null. */
const char *builtin_for_flag(Scope *scope, const char *builtin, Span flag);

/* The last with that name that the rules have or use; or null. */
const Link *link_named(const Rules *rules, Span name);

/* The link of the genre that the rules are, with nothing added; or null. */
const Link *own_link(Scope *scope, const Rules *rules);

/* A stored file or an export has no `link`. It may borrow that of a built-in which means just the
 * same on its puzzle. Null if there is none. */
const Rules *find_lender(Scope *scope, const Model *model);

/* Both fail unless the rules are just those of one of the site's genres, and it can show all of the
 * puzzle. */
void write_link(Text *out, const Model *model);

/* A pzprv3 file, with the solution as its marks; without one, the marks are the givens. */
void write_saved_game(Text *out, const Model *model, const int *solution);

#endif
