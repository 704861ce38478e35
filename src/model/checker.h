/* Tests a grid against the constraints as written. It shares no code with the normal form or the
 * encodings, so a fault in those cannot hide itself here. */
#ifndef GRIDLAW_MODEL_CHECKER_H
#define GRIDLAW_MODEL_CHECKER_H

#include "model/model.h"

typedef struct {
    const Rule *rule;             /* null for a changed given */
    const char *group;            /* "row 4", "columns 2 and 5", "given r1c1" */
    const char *text;             /* "row 4 has 3 of tree, but needs exactly 2" */
    Ints cells;                   /* the sites at fault */
    const Clue *clue;             /* that the rule's statement runs over, or null */
    const Constraint *constraint; /* that is broken, or null */
} Violation;

typedef VECTOR(Violation) Violations;

/* The first `limit` ways in which the grid breaks the rules or changes a given. Undecided cells
 * break nothing unless no symbol could help: a part-filled grid fails only where it clashes. */
Violations check_grid(Scope *scope, const Model *model, const int *grid, int limit);

/* Whether the grid is full and breaks nothing. */
bool is_solution(Scope *scope, const Model *model, const int *grid);

/* The last guard before an answer is shown: fails if the grid is no solution. `author` says who
 * claimed that it was. */
void require_solution(Scope *scope, const Model *model, const int *grid, const char *author);

/* The same for a part of gridlaw, whose wrong answer is an internal fault. */
void require_own_solution(Scope *scope, const Model *model, const int *grid, const char *author);

#endif
