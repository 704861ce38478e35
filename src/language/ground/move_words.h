/* How prose speaks of the cells around another. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MOVE_WORDS_H
#define GRIDLAW_LANGUAGE_GROUND_MOVE_WORDS_H

#include "language/syntax.h"

/* There is at least one move. */
const MoveWords *move_words(Scope *scope, const MoveSyntax *moves, int count);

#endif
