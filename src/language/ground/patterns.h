/* The moves whose steps or directions are fixed, such as `king` and `rook`. */
#ifndef GRIDLAW_LANGUAGE_GROUND_PATTERNS_H
#define GRIDLAW_LANGUAGE_GROUND_PATTERNS_H

#include "language/expr.h"

typedef struct {
    const Offset *offsets;
    int count; /* 0 for any other move */
} Pattern;

enum { MOST_OFFSETS = 8 };

extern const Pattern patterns[MOVE_BEFORE];

/* The cells that such a move reaches if nothing but edges and holes stops it, in their order.
 * Returns how many there are. `cells` needs room for MOST_OFFSETS times the grid. */
int follow_pattern(const Model *model, MoveKind kind, int start, int *cells);

/* At most how many cells a move reaches. `before` is left to the caller. */
int most_reached(const Model *model, const MoveSyntax *move);

#endif
