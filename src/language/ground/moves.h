/* The cells that moves reach. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MOVES_H
#define GRIDLAW_LANGUAGE_GROUND_MOVES_H

#include "language/ground/members.h"

/* Whether the cells of a move depend on nothing but its start and the holes. */
bool is_plain_move(const MoveSyntax *move);

/* The cells of such a move. They last until the next call. */
Members reach_plainly(Grounder *grounder, const MoveSyntax *move, int start);

/* Those that any of the moves reaches from the current cell, each once. */
Members reach(Grounder *grounder, const MoveSyntax *moves, int count, const Frame *from);

/* The cells of a fold: those that its move reaches, or the statement's group. */
Members members_of_fold(Grounder *grounder, const Expr *fold, const Frame *frame);

#endif
