/* An ordered group whose cells may belong to it only in some grids. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MEMBERS_H
#define GRIDLAW_LANGUAGE_GROUND_MEMBERS_H

#include "language/ground/grounder.h"

typedef enum {
    MEMBERS_FIXED,
    MEMBERS_OF_RAY,  /* a cell belongs if it and all before it let the ray pass */
    MEMBERS_OF_AREA, /* of `centre` */
    MEMBERS_LISTED,
    MEMBERS_OF_SET,
} MembersKind;

typedef struct Course Course;

struct Members {
    MembersKind kind;
    const int *cells; /* all that may belong */
    int size;
    int centre;
    const Term **passes;     /* of a ray */
    const Term **conditions; /* listed; for a ray, null until they are needed */
    bool owns_cells;
    const Term *set;      /* that the solver draws */
    const Course *course; /* of a path that is listed in its order */
    int serial;           /* unless it is 0, meanings are kept for as long as the group is */
};

static inline Members members_of(const Group *group) {
    return (Members){.kind = MEMBERS_FIXED, .cells = group->cells, .size = group->size};
}

/* The condition that the cell at an index belongs. */
const Term *membership(Grounder *grounder, const Members *members, int index);

/* Whether a cell's index is its place in the group, whenever it belongs. */
static inline bool has_no_gaps(const Members *members) {
    return members->kind == MEMBERS_FIXED || members->kind == MEMBERS_OF_RAY;
}

/* The place in the group, from 1, of the cell at an index. */
const Term *position_among(Grounder *grounder, const Members *members, int index);

/* Those of which the condition is true, in their order. `outer` is the frame of `centre`. */
Members filter_members(Grounder *grounder, const Members *members, const Expr *condition,
                       const Frame *outer);

/* Gives its arrays back to the scratch scope, if they are its own. */
void release_members(Grounder *grounder, const Members *members);

#endif
