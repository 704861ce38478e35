/* Sorts the statements of all files into one set of rules, and settles those that compete. */
#ifndef GRIDLAW_LANGUAGE_GATHER_H
#define GRIDLAW_LANGUAGE_GATHER_H

#include "language/rules.h"

/* A file's statements must come after those of the files that it uses. */
void gather_statements(Scope *scope, Rules *rules, Statements statements);

#endif
