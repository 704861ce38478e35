/* An exact count, taken line by line across the grid. */
#ifndef GRIDLAW_SOLVE_ENCODE_RUNNING_COUNT_H
#define GRIDLAW_SOLVE_ENCODE_RUNNING_COUNT_H

#include "formula/conflicts.h"
#include "solve/encode/encoding.h"
#include "solve/encode/unary.h"

typedef enum { BY_ROW, BY_COLUMN } Axis;

static inline int line_of(const Model *model, Axis axis, int cell) {
    return axis == BY_ROW ? cell / model->width : cell % model->width;
}

/* A tally's cells within one line. */
typedef struct {
    int line;
    Ints cells;
    Cliques cliques, with_previous; /* of this slice; of it and the one before */
    int room_with_previous;         /* for the symbol */
    int room_up_to, room_after;
    Unary held_up_to; /* set by running_count_encode(); this slice included */
} Slice;

typedef struct {
    VECTOR(Slice) slices;
    int symbol, total;
    int room; /* an upper bound, from the conflicts alone */
} RunningCount;

/* Adds nothing to the formula. The tally must be exact. */
RunningCount running_count_plan(Encoding *encoding, const Tally *tally, Axis axis);

void running_count_encode(Encoding *encoding, RunningCount *count);

/* How many the lines up to and including this one hold. */
Unary running_count_at(const RunningCount *count, int line);

#endif
