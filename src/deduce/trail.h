/* The trail of true literals and their reasons: what a player knows, and then what is supposed. */
#ifndef GRIDLAW_DEDUCE_TRAIL_H
#define GRIDLAW_DEDUCE_TRAIL_H

#include "deduce/theory.h"

/* Why a literal is true, where no limit forced it. Step n is BY_STEP - n. */
enum { BY_CHOICE = -1, BY_GIVEN = -2, BY_STEP = -3 };

enum { NO_LIMIT = -1, ALL_ROUNDS = 1 << 30 };

typedef struct {
    int limit;
    bool counts; /* the literal is one of those limited, and not the guard */
} Watch;

typedef struct {
    const Theory *theory;
    const bool *allowed; /* for each premise */
    bool *active;        /* for each limit */
    bool *truth;         /* for each literal */
    int *grid;
    int *literals, length; /* the true literals, oldest first */
    int settled;           /* so many of them are known, and the others only supposed */
    int followed;          /* so many have had their consequences drawn */
    int *places;           /* for each variable, in the trail */
    int *reasons;          /* for each variable, a limit or BY_... */
    int *counts;           /* for each limit, its true literals */
    int *watch_starts;     /* for each literal */
    Watch *watches;
    int broken_limit, broken_pair; /* the first contradiction */
} Trail;

/* With the allowed givens written in; null allows every premise. */
Trail *trail_new(Scope *scope, const Theory *theory, const bool *allowed);

/* The literal must be open. */
void trail_set(Trail *trail, int literal, int reason);

/* Whether the limit alone now decides something. */
bool trail_forces(const Trail *trail, int limit);

/* Sets what the limit forces. */
void trail_enforce(Trail *trail, int limit);

/* Unit propagation, breadth first, for so many rounds. False at a contradiction. */
bool trail_follow(Trail *trail, int rounds);

/* Takes back all but the first literals, whose consequences must have been drawn. */
void trail_undo(Trail *trail, int length);

static inline bool is_open(const Trail *trail, int literal) {
    return !trail->truth[literal] && !trail->truth[negation(literal)];
}

static inline bool is_broken(const Trail *trail) {
    return trail->broken_limit != NO_LIMIT || trail->broken_pair != NO_PREMISE;
}

static inline const Limit *limit_at(const Trail *trail, int limit) {
    return &trail->theory->limits.items[limit];
}

/* How many more of its literals may be true. */
static inline int limit_room(const Trail *trail, int limit) {
    return limit_at(trail, limit)->most - trail->counts[limit];
}

/* How many of its open literals must be false: for a lower bound, the symbols still to place. */
int limit_need(const Trail *trail, int limit);

#endif
