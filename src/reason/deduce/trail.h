/* The trail of true literals and their reasons: what a player knows, and then what is supposed. */
#ifndef GRIDLAW_REASON_DEDUCE_TRAIL_H
#define GRIDLAW_REASON_DEDUCE_TRAIL_H

#include "reason/deduce/theory.h"

/* A reason is a limit; or, numbered after those, a cut; or one of these. */
enum { BY_CHOICE = -1, BY_GIVEN = -2, BY_STEP = -3 };

enum { NO_LIMIT = -1, ALL_ROUNDS = 1 << 30 };

typedef struct {
    int limit;
    bool counts; /* the literal is one of those limited, and not the guard */
} Watch;

/* Keeps propagation to a few premises and their variables. */
typedef struct {
    bool *variables, *premises;
    bool stands_alone; /* or else the counts of other premises are heeded too */
} Fence;

/* It keeps out nothing but cuts. */
Fence fence_around_all(Scope *scope, const Theory *theory);

typedef struct CutFinder CutFinder;

typedef struct {
    Scope *scope;
    const Theory *theory;
    bool *allowed;      /* for each premise */
    bool *active;       /* for each limit */
    bool *truth;        /* for each literal */
    const Fence *fence; /* or null */
    int *grid;
    int *literals, length; /* the true literals, oldest first */
    int settled;           /* so many of them are known, and the others only supposed */
    int followed;          /* so many have had their consequences drawn */
    int *places;           /* for each variable, in the trail */
    int *reasons;          /* for each variable */
    int *counts;           /* for each limit, its true literals */
    int *watch_starts;     /* for each literal */
    Watch *watches;
    int broken; /* the reason of the first contradiction, or NO_LIMIT */
    VECTOR(Cut) cuts;
    int settled_cuts, used_cuts;
    CutFinder *finder;             /* or null */
    struct Components *components; /* or null */
    Ints looked_at;                /* the open literals on which its answers so far depended */
} Trail;

/* With the allowed givens written in; null allows every premise. */
Trail *trail_new(Scope *scope, const Theory *theory, const bool *allowed);

/* The literal must be open. */
void trail_set(Trail *trail, int literal, int reason);

/* Whether the limit alone now decides something. */
bool trail_forces(const Trail *trail, int limit);

/* Sets what the limit forces. */
void trail_enforce(Trail *trail, int limit);

/* The reason number of a cut near a true literal, or NO_LIMIT. */
int trail_find_cut(Trail *trail, int literal, bool is_thorough);

/* order.c. Numbers that one path must meet in turn; null unless the allowed premises say so. Its
 * cut is a failed test between the two numbers that the literal's line joins out of turn. */
typedef struct PathOrder PathOrder;
PathOrder *order_new(const Trail *trail);
bool find_order_cut(Trail *trail, const PathOrder *order, int literal, Cut *cut);

/* Room for a cut, and its reason number. Both last until a cut is looked for. */
Cut *trail_spare_cut(Trail *trail);

static inline int trail_spare_reason(const Trail *trail) {
    return trail->theory->limits.count + trail->used_cuts;
}

/* Forgets the cuts that are no settled literal's reason. A first supposition does this too. */
void trail_drop_cuts(Trail *trail);

/* Unit propagation, breadth first, for so many rounds; auxiliary literals take none. False at a
 * contradiction. */
bool trail_follow(Trail *trail, int rounds);

/* All of it, with what limits force from the start. */
void trail_follow_all(Trail *trail);

/* Takes back all but the first literals, whose consequences must have been drawn. */
void trail_undo(Trail *trail, int length);

static inline bool is_open(const Trail *trail, int literal) {
    return !trail->truth[literal] && !trail->truth[negation(literal)];
}

static inline bool is_broken(const Trail *trail) {
    return trail->broken != NO_LIMIT;
}

static inline const Limit *limit_at(const Trail *trail, int limit) {
    return &trail->theory->limits.items[limit];
}

/* Null if the reason is no cut. */
static inline const Cut *cut_at(const Trail *trail, int reason) {
    const int index = reason - trail->theory->limits.count;
    return index >= 0 ? &trail->cuts.items[index] : NULL;
}

/* Of a limit or a cut. */
static inline int premise_of(const Trail *trail, int reason) {
    return cut_at(trail, reason) ? cut_at(trail, reason)->premise
                                 : limit_at(trail, reason)->premise;
}

/* Whether it is a clause that keeps bridges straight and apart, as no player needs to be shown. */
static inline bool is_of_bridges(const Trail *trail, int limit) {
    const Premise *premise = premise_at(trail->theory, limit_at(trail, limit)->premise);
    return trail->theory->model->geometry.most_lines > 1 && !has_clue(premise) && premise->group &&
           premise->group->kind == GROUP_CELL;
}

/* One step takes all that such clauses of a rule force; and all that it says outright. */
static inline bool is_told_together(const Trail *trail, int limit) {
    return is_of_bridges(trail, limit) ||
           (limit_at(trail, limit)->size == 1 && limit_at(trail, limit)->guard == ALWAYS_TRUE &&
            !has_clue(premise_at(trail->theory, limit_at(trail, limit)->premise)));
}

/* How many more of its literals may be true. */
static inline int limit_room(const Trail *trail, int limit) {
    return limit_at(trail, limit)->most - trail->counts[limit];
}

/* How many of its open literals must be false: for a lower bound, the symbols still to place. */
int limit_need(const Trail *trail, int limit);

#endif
