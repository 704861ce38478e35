/* Questions about single sites and givens, put to the solver as assumptions. */
#ifndef GRIDLAW_REASON_EXPLAIN_CELLS_H
#define GRIDLAW_REASON_EXPLAIN_CELLS_H

#include "model/answer.h"
#include "reason/deduce/theory.h"

/* For an answer with two solutions: the symbol that each site has in all, or else UNDECIDED. */
const int *find_common_sites(Scope *scope, const Answer *answer);

/* Givens that break a rule outright are the fault that a player can see. If they break a count,
 * this is that count alone, with holes for all the cells outside it; so what is built from it is
 * small, however large the puzzle. Otherwise it is the model itself. */
const Model *focus_on_clash(Scope *scope, const Model *model);

typedef enum {
    BLAME_EACH,    /* every one of the sites is wrong */
    BLAME_ANY_ONE, /* without any one of them, there is a solution */
    BLAME_SOME,    /* they cannot all be right, and no single change is enough */
} BlameKind;

typedef struct {
    BlameKind kind;
    Ints sites;
} Blame;

/* For a model with no solution, in which only the givens of `trusted` are beyond doubt; it may be
 * null. No sites are blamed if the fault lies elsewhere. */
Blame blame_givens(Scope *scope, const Model *model, const Model *trusted);

/* spare.c: the givens that a puzzle could do without. */
typedef struct {
    Ints alone;    /* without any one of these, the solution is still unique */
    Ints together; /* and so it is without all of these */
} SpareGivens;

/* The model must have exactly one solution. No other given can go after those that go together,
 * unless showing that it can takes more than a fixed amount of work. */
SpareGivens find_spare_givens(Scope *scope, const Theory *theory);

#endif
