/* A walk's states and moves written out as a graph, for whatever passes over them more than once.
 */
#ifndef GRIDLAW_COUNT_SWEEP_TRELLIS_H
#define GRIDLAW_COUNT_SWEEP_TRELLIS_H

#include "count/sweep/walk.h"

/* From a state of one tier to one of the next, by their numbers. */
typedef struct {
    int from, to, choice;
} Passage;

/* The states before a visit, and the moves from them. */
typedef struct {
    int position;
    Step moves;
    Table states;
    int size;                 /* how many states have their passages */
    VECTOR(Passage) passages; /* by ascending `from` */
} Tier;

/* One for each visit with work between two positions, and then one that only has states. There is
 * room for one more. */
typedef struct {
    Scope *scope;
    Tier *tiers;
    int length;
    long long passages;
} Trellis;

/* It has no state yet. It lies in a scope of its own. */
Trellis trellis_new(Scope *parent, const Walk *walk, int first, int end);

/* Follows the states that have been added to the first tier. False, and of no more use, once it has
 * more than so many passages. Unless more may be added, it keeps only the last tier's states. */
bool trellis_extend(Trellis *trellis, long long most_passages, bool is_final);

/* A number for each state of a tier. */
typedef struct {
    int count, limbs;
    Word *words;
} Ways;

Ways ways_new(Scope *scope, int count, int limbs);
void ways_release(Scope *scope, Ways ways);

/* It lasts as long as `view` and the ways. */
mpz_srcptr ways_of(mpz_ptr view, Ways ways, int state);

/* The sums along the tier's passages, for the `count` states at their other end. */
Ways carry_ways(Scope *scope, Ways ways, const Tier *tier, int count, bool is_backward);

/* For each tier, in how many ways its states lead to the last; or only for the first. */
Ways *ways_to_end(Scope *scope, const Trellis *trellis, bool keeps_all);

#endif
