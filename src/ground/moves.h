/* The cells that moves reach. */
#ifndef GRIDLAW_GROUND_MOVES_H
#define GRIDLAW_GROUND_MOVES_H

#include "ground/members.h"

/* Those that any of the moves reaches from the current cell, each once. */
Members reach(Grounder *grounder, const MoveSyntax *moves, int count, const Frame *from);

/* The cells of a fold: those that its move reaches, or the statement's group. */
Members members_of_fold(Grounder *grounder, const Expr *fold, const Frame *frame);

/* At most how many cells a move reaches. `before` is left to the caller. */
int most_reached(const Model *model, const MoveSyntax *move);

#endif
