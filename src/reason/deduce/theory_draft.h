/* What the parts of theory_new() share. Each adds to the premise in hand. */
#ifndef GRIDLAW_REASON_DEDUCE_THEORY_DRAFT_H
#define GRIDLAW_REASON_DEDUCE_THEORY_DRAFT_H

#include "formula/premises.h"
#include "model/bounds.h"
#include "reason/deduce/theory.h"
#include "solve/encode/encoding.h"

typedef struct {
    Scope *scope, *scratch; /* the second ends when the theory is built */
    Theory *theory;
    Premise premise;           /* it will be the theory's next */
    long long size;            /* literals so far */
    int featured;              /* the symbol of a cell's true variable, if there are two */
    bool counts_both;          /* some count treats those two alike */
    Bounds *bounds;            /* for each symbol, in the group at hand */
    Ints counted;              /* room for its literals */
    StatedAmounts own_amounts; /* and for its amounts */
    int *marks, mark;          /* for each site, the last list that was found to have it */
    const Formula *formula;
    Encoding *encoding; /* null until a premise has a primitive */
    Ints literals;      /* for each variable of the encoding, as for own_literal() */
} TheoryDraft;

/* theory_counts.c. Returns its positive literal. */
int add_variable(TheoryDraft *draft, Variable about);

/* So many of the literals are true, if the guard is. `like` has that, the kind and what goes with
 * it. */
void add_count(TheoryDraft *draft, Limit like, Ints literals, Range bounds);

/* An amount counts a group if prose can speak of it by the group's name. */
bool counts_group(TheoryDraft *draft, const Amount *amount, const Group *group);
void add_counts(TheoryDraft *draft, StatedAmounts amounts);

/* theory_clauses.c. False if the limits say less than the primitives do. */
bool add_primitives(TheoryDraft *draft, const Primitive *primitives, int count);
void add_different_lines(TheoryDraft *draft);

void add_area_bounds(TheoryDraft *draft);

#endif
