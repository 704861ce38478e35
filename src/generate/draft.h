/* A puzzle in the making. */
#ifndef GRIDLAW_GENERATE_DRAFT_H
#define GRIDLAW_GENERATE_DRAFT_H

#include "generate/layout.h"
#include "generate/spec.h"
#include "solve/oracle.h"

typedef struct {
    const PuzzleSpec *spec;
    Layout layout; /* its regions are null if the rules use none */
    Givens givens;
    Random *random;
} Draft;

/* The rules on the draft's regions, with its givens or without. */
const Model *draft_model(Scope *scope, const Draft *draft, bool with_givens);

int count_givens(const Draft *draft);

/* The cells in random order, but first those of a symbol that fills most of the grid: a queen is
 * a better clue than a score of empty squares. */
int *order_of_removal(Scope *scope, const Draft *draft);

/* Of a draft with one solution, removes givens until each that is left is needed. */
void remove_needless_givens(Scope *outer, Draft *draft);

#endif
