/* The first release knew only counts of symbols, and let any file use any name. A file that keeps
 * to that language keeps that meaning: a parameter `row` of a file that uses it hides the word. */
#ifndef GRIDLAW_LANGUAGE_COUNTS_ONLY_H
#define GRIDLAW_LANGUAGE_COUNTS_ONLY_H

#include "language/syntax.h"

/* Of statements as they were parsed. */
bool has_only_counts(Statements statements);

#endif
