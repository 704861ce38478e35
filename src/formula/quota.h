/* What the rules ask of every region, whatever its shape; or of every row or column. */
#ifndef GRIDLAW_FORMULA_QUOTA_H
#define GRIDLAW_FORMULA_QUOTA_H

#include "formula/tally.h"

typedef struct {
    int symbol_count;
    int *least, *most;     /* for each symbol */
    int smallest, largest; /* the sizes that this allows */
    int filler;            /* one of the fillers, or UNDECIDED */
    bool says_all;         /* the tests on the group ask nothing else of it */
} Quota;

/* From the counts on the model's first row, column or region, however they are spelt. For one that
 * holds of regions of any size, give it a large one. */
Quota quota_of(Scope *scope, const Model *model, GroupKind kind);

/* A filler is a symbol that regions do not count, so its cells may lie in any region. */
static inline bool is_filler(const Quota *quota, int symbol) {
    return quota->least[symbol] == 0 && quota->most[symbol] == UNBOUNDED;
}

/* How many regions to divide the grid into: about as many as it has rows, if the quota leaves a
 * choice. With a null `solution` only their sizes count. 0 if no number will do. */
int count_regions(Scope *scope, const Quota *quota, const Model *model, const int *solution);

#endif
