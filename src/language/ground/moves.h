/* The cells that moves reach. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MOVES_H
#define GRIDLAW_LANGUAGE_GROUND_MOVES_H

#include "language/ground/members.h"

/* patterns.c. Whether the cells of a move depend on nothing but its start and the holes. */
bool is_plain_move(const Expr *move);

/* The cells of such a move. They last until the next call. */
Members reach_plainly(Grounder *grounder, const Expr *move, int start);

/* How prose speaks of the cells that the moves of an `around` reach. */
const MoveWords *move_words(Scope *scope, Exprs moves);

/* moves.c. Those that any of the moves reaches from the current cell, each once. */
Members reach(Grounder *grounder, Exprs moves, const Frame *from);

typedef VECTOR(CellLink) CellLinks;

/* From each cell to each that the moves reach, in the scratch scope. */
CellLinks list_links(Grounder *grounder, Exprs moves);

/* The cells of a fold: those that its move reaches, or the statement's group. */
Members members_of_fold(Grounder *grounder, const Expr *fold, const Frame *frame);

#endif
