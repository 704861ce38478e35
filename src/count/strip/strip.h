/* A walk along a strip is a head, a block of lines that repeats, and a tail. With the block as a
 * matrix on the states at its seam, each repetition gives the count of a longer strip. */
#ifndef GRIDLAW_COUNT_STRIP_STRIP_H
#define GRIDLAW_COUNT_STRIP_STRIP_H

#include "count/sweep/trellis.h"

/* ---- seam.c ---- */

/* Takes a state at the end of a block to the same state, as it is spelt at the block's start. */
typedef struct Seam Seam;

/* Null unless the visits from `first` to `end` are repeated straight after it. */
const Seam *seam_new(Scope *scope, const Walk *walk, int first, int end);
void cross_seam(const Seam *seam, const Word *from, Word *to);

/* ---- strip.c ---- */

typedef struct {
    Trellis block;   /* its last tier's passages lead back to the first */
    Ways head, tail; /* into each state of the first tier, and on from it to the end */
    Ways ways;       /* the same as the head, after so many blocks */
    long long blocks;
} Strip;

/* Null unless a sweep takes the model, and its middle repeats every so many lines. */
Strip *strip_new(Scope *scope, const Model *model, bool along_rows, int lines);

/* Merges the states that have as many completions on every length, and drops those with none. */
void shrink_strip(Strip *strip);

/* With so many more blocks than the model. It is quickest if they ascend from call to call. */
void count_strip(Strip *strip, long long blocks, mpz_ptr count);

#endif
