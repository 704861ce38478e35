/* The groups that a statement or a count runs over, with any `where` applied. */
#ifndef GRIDLAW_LANGUAGE_GROUND_SELECTION_H
#define GRIDLAW_LANGUAGE_GROUND_SELECTION_H

#include "language/ground/groups.h"
#include "language/ground/members.h"

/* What a group needs beside its cells. */
typedef struct {
    Members members;
    const Term *when; /* that it counts at all; null for always */
    const Term *set;  /* if the solver draws it; before any `where` */
} Makeup;

typedef struct {
    Groups groups;
    VECTOR(Makeup) makeups; /* of each group; or empty, if they are all plain */
    int clue_kind;          /* that they run over, or -1 */
} Selection;

/* A drawn group is met at each of its cells, unless `is_once`. */
Selection select_groups(Grounder *grounder, const Expr *word, bool is_once);
void release_selection(Grounder *grounder, const Selection *selection);

/* A hole is no group under `each cell`. */
static inline bool is_left_out(const Group *group) {
    return group->kind == GROUP_CELL && group->size == 0;
}

static inline Makeup makeup_of(const Selection *selection, int index) {
    return selection->makeups.items
               ? selection->makeups.items[index]
               : (Makeup){members_of(&selection->groups.items[index]), NULL, NULL};
}

/* The test, unless parameters and the size choose a branch of it; null if that asks nothing. */
const Expr *chosen_test(Values *values, const Expr *test);

/* Whether it has tests, and none of them asks anything. */
bool is_switched_off(Values *values, const Statement *statement);

#endif
