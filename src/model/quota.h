/* What the rules ask of every region, whatever its shape; or of every row or column. */
#ifndef GRIDLAW_MODEL_QUOTA_H
#define GRIDLAW_MODEL_QUOTA_H

#include "model/model.h"

typedef struct {
    int symbol_count;
    int *least, *most;     /* for each symbol */
    int smallest, largest; /* the sizes that this allows */
    int filler;            /* one of the fillers, or UNDECIDED */
} Quota;

/* From the model's tests on rows, on columns or on regions, which are alike for all of a kind. */
Quota quota_of(Scope *scope, const Model *model, GroupKind kind);

/* A filler is a symbol that regions do not count, so its cells may lie in any region. */
static inline bool is_filler(const Quota *quota, int symbol) {
    return quota->least[symbol] == 0 && quota->most[symbol] == UNBOUNDED;
}

/* How many regions to divide the grid into: about as many as it has rows, if the quota leaves a
 * choice. With a null `solution` only their sizes count. 0 if no number will do. */
int count_regions(Scope *scope, const Quota *quota, const Model *model, const int *solution);

#endif
