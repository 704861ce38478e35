/* What all folds share: each cell of a group in turn, as the current cell. */
#ifndef GRIDLAW_LANGUAGE_GROUND_FOLDS_H
#define GRIDLAW_LANGUAGE_GROUND_FOLDS_H

#include "language/ground/members.h"

typedef struct {
    Grounder *grounder;
    const Expr *expr;
    const Frame *frame; /* in which it stands */
    Members members;
} Fold;

Fold fold_open(Grounder *grounder, const Expr *expr, const Frame *frame);
void fold_close(Fold *fold);

/* The body at one cell, or 1 if there is none. It has no value where `where` is false. Whether
 * the cell belongs to the group is not asked. */
Grounded fold_body(Fold *fold, int index);

/* totals.c: whether it runs over all of a drawn group, and every such group can share one list of
 * weights; and that list. */
bool is_over_whole_area(Fold *fold);
const Term *fold_weights(Fold *fold);

/* sequences.c: that a fold equals a number, said by counts. Null where that would gain nothing. */
const Term *fold_equals(Grounder *grounder, const Expr *fold, const Expr *number,
                        const Frame *frame);

/* Whether the body and `where` speak of no other cell than their own, nor of its place. */
bool speaks_of_one_cell(const Expr *fold);

#endif
