/* Questions about single cells and givens, put to the solver as assumptions. */
#ifndef GRIDLAW_EXPLAIN_CELLS_H
#define GRIDLAW_EXPLAIN_CELLS_H

#include "model/answer.h"

/* For an answer with two solutions: the symbol that each cell has in all, or else UNDECIDED. */
const int *find_common_cells(Scope *scope, const Answer *answer);

typedef struct {
    Ints alone;    /* without any one of these, the solution is still unique */
    Ints together; /* and so it is without all of these, after which no other can go */
} SpareGivens;

/* The model must have exactly one solution. */
SpareGivens find_spare_givens(Scope *scope, const Model *model);

typedef enum {
    BLAME_EACH,    /* every one of the cells is wrong */
    BLAME_ANY_ONE, /* without any one of them, there is a solution */
    BLAME_SOME,    /* they cannot all be right, and no single change is enough */
} BlameKind;

typedef struct {
    BlameKind kind;
    Ints cells;
} Blame;

/* For a model with no solution, in which only the givens of `trusted` are beyond doubt; it may be
 * null. No cells are blamed if the fault lies elsewhere. */
Blame blame_givens(Scope *scope, const Model *model, const Puzzle *trusted);

#endif
