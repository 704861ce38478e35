/* A puzzle in the making. */
#ifndef GRIDLAW_REASON_GENERATE_DRAFT_H
#define GRIDLAW_REASON_GENERATE_DRAFT_H

#include "reason/generate/layout.h"
#include "reason/generate/oracle.h"
#include "reason/generate/spec.h"

typedef struct {
    const PuzzleSpec *spec;
    Layout layout; /* its regions are null if the rules use none */
    Givens givens; /* the solution shows the holes */
    Clues clues;
    Random *random;
} Draft;

/* With no holes, regions, clues or givens. */
Draft draft_new(Scope *scope, const PuzzleSpec *spec, Random *random);

/* Its holes, regions and clues, with its givens or without. */
Puzzle *draft_puzzle(Scope *scope, const Draft *draft, bool with_givens);
const Model *draft_model(Scope *scope, const Draft *draft, bool with_givens);

/* Whether the site is one that a puzzle can show. */
bool can_be_given(const Draft *draft, int site);
void give_everything(Draft *draft);
int count_givens(const Draft *draft);

/* The sites in random order, but first those of a symbol that fills most of the grid, and edges
 * without a line: a queen is a better clue than a score of empty squares. */
int *order_of_removal(Scope *scope, const Draft *draft);

/* Whether a draft with one solution is no harder than is wished. */
bool is_easy_enough(Scope *outer, const Draft *draft);

#endif
