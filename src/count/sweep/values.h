/* What a sweep keeps with each state, and how a step carries that to the next states:
 *
 *     | state | score | least grid | greatest grid | ways ... |
 *
 * Only the ways are always there. With an objective they are the ways with the best score, which
 * starts at 1 and only grows. The grids are two of those ways, packed. */
#ifndef GRIDLAW_COUNT_SWEEP_VALUES_H
#define GRIDLAW_COUNT_SWEEP_VALUES_H

#include "count/engine.h"
#include "count/sweep/step.h"

typedef struct {
    int words;      /* of the state */
    int scored;     /* 1 or 0 */
    int grid_words; /* of each grid */
    int limbs;
} Layout;

static inline int ways_offset(const Layout *layout) {
    return layout->words + layout->scored + 2 * layout->grid_words;
}

static inline int entry_words(const Layout *layout) {
    return ways_offset(layout) + layout->limbs;
}

typedef struct {
    const Visit *visit;
    Step moves;
    Word least_score; /* below which no state after it can still reach the job's */
} Transfer;

/* Room for one entry, in `entry`, is the caller's. */
void take_step(Scope *scope, Job *job, const Layout *layout, const Transfer *transfer,
               const Table *from, Table *to, Word *entry);

/* Adds what follows the state in an entry to what follows it in another, which may be all 0. */
void merge_value(const Layout *layout, Word *sum, const Word *value);

const int *unpack_grid(Scope *scope, const Walk *walk, const Word *packed);

#endif
