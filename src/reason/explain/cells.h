/* Questions about single sites and givens, put to the solver as assumptions. */
#ifndef GRIDLAW_REASON_EXPLAIN_CELLS_H
#define GRIDLAW_REASON_EXPLAIN_CELLS_H

#include "model/answer.h"

/* For an answer with two solutions: the symbol that each site has in all, or else UNDECIDED. */
const int *find_common_sites(Scope *scope, const Answer *answer);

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

#endif
