/* A sweep goes in stages of a few visits. A stage leaves most of the state alone, and states that
 * differ there cannot merge during it. So the states are sorted into buckets by that part, and each
 * bucket goes through the whole stage by itself: on any thread, in tables that fit in the cache. */
#ifndef GRIDLAW_COUNT_SWEEP_STAGE_H
#define GRIDLAW_COUNT_SWEEP_STAGE_H

#include "count/sweep/buckets.h"
#include "count/sweep/values.h"

typedef struct {
    Scope *scope;
    int first, end; /* positions */
    VECTOR(Transfer) transfers;
    int growth;    /* bits that it can add to the sum of the ways */
    Word *resting; /* the bits that it leaves alone, after carry_up() */
    Buckets input;
    int input_limbs;
} Stage;

typedef struct {
    Job *job;
    const Walk *walk;
    Layout layout;
    Pages pages;
    Word *lower_bits;           /* for each word of the state; 0 outside the partitions */
    const long long *prospects; /* the most that the score can gain after each position */
    Stage stage, next;
    Shard shard;  /* whose states the stage keeps */
    mpz_ptr ways; /* to all the states so far */
} Sweep;

/* `states` is a guess at the size of its input. */
Stage plan_stage(Scope *parent, Sweep *sweep, int first, long long states);

/* Takes the input of `stage` to that of `next`, and returns the number of states. */
long long run_stage(Sweep *sweep);

#endif
