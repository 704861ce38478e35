/* A name hides a built-in word only in its own file, and in those that use it. */
#ifndef GRIDLAW_LANGUAGE_HIDING_H
#define GRIDLAW_LANGUAGE_HIDING_H

#include "language/bind.h"

/* Whether a word means what the declaration, which may be null, made of it. `is_old_use` says that
 * the first release allowed such a name in such a place: see counts_only.h. */
bool is_meant(Binder *binder, const Expr *word, const Statement *declaration, bool is_old_use);

#endif
