/* What a player knows so far, and why; with suppositions that can be taken back. */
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
    int *trail, length; /* the true literals, oldest first */
    int settled;        /* so many of them are known, and the others only supposed */
    int followed;       /* so many have had their consequences drawn */
    int *places;        /* for each variable, in the trail */
    int *reasons;       /* for each variable, a limit or BY_... */
    int *counts;        /* for each limit, its true literals */
    int *watch_starts;  /* for each literal */
    Watch *watches;
    int broken_limit, broken_pair; /* the first contradiction */
} Slate;

/* With the allowed givens written in; null allows every premise. */
Slate *slate_new(Scope *scope, const Theory *theory, const bool *allowed);

/* The literal must be open. */
void slate_set(Slate *slate, int literal, int reason);

/* Whether the limit alone now decides something. */
bool slate_forces(const Slate *slate, int limit);

/* Sets what the limit forces. */
void slate_enforce(Slate *slate, int limit);

/* Draws consequences, and theirs, for so many rounds. False at a contradiction. */
bool slate_follow(Slate *slate, int rounds);

/* Takes back all but the first literals, whose consequences must have been drawn. */
void slate_undo(Slate *slate, int length);

static inline bool is_open(const Slate *slate, int literal) {
    return !slate->truth[literal] && !slate->truth[negation(literal)];
}

static inline bool is_broken(const Slate *slate) {
    return slate->broken_limit != NO_LIMIT || slate->broken_pair != NO_PREMISE;
}

static inline const Limit *limit_at(const Slate *slate, int limit) {
    return &slate->theory->limits.items[limit];
}

/* How many more of its literals may be true. */
static inline int limit_room(const Slate *slate, int limit) {
    return limit_at(slate, limit)->most - slate->counts[limit];
}

/* How many of its open literals must be false: for a lower bound, the symbols still to place. */
int limit_need(const Slate *slate, int limit);

#endif
