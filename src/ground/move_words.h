/* How prose speaks of the cells around another. */
#ifndef GRIDLAW_GROUND_MOVE_WORDS_H
#define GRIDLAW_GROUND_MOVE_WORDS_H

#include "lang/syntax.h"

/* For the moves of an `around`. */
const MoveWords *move_words(Scope *scope, const Statement *statement);

#endif
