/* Bounds on parts that add up to a known total. */
#ifndef GRIDLAW_MODEL_BOUNDS_H
#define GRIDLAW_MODEL_BOUNDS_H

#include "base/vector.h"

typedef struct {
    int least, most;
} Bounds;

static inline Bounds bounds_meet(Bounds a, Bounds b) {
    return (Bounds){max_int(a.least, b.least), min_int(a.most, b.most)};
}

/* A part is the total, less the other parts. `all` is the sum of every part's own bounds. */
static inline Bounds tightened_part(Bounds part, Bounds all, Bounds total) {
    return bounds_meet(part, (Bounds){total.least - (all.most - part.most),
                                      total.most - (all.least - part.least)});
}

#endif
