/* How prose speaks of the cells around another. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MOVE_WORDS_H
#define GRIDLAW_LANGUAGE_GROUND_MOVE_WORDS_H

#include "language/syntax.h"

/* For the moves of an `around`. */
const MoveWords *move_words(Scope *scope, const Statement *statement);

#endif
