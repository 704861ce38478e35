/* A model as clauses. Unless an option or `has_free_variables` says otherwise, the formula has
 * exactly one satisfying assignment for each solution. */
#ifndef GRIDLAW_SOLVE_ENCODE_ENCODE_H
#define GRIDLAW_SOLVE_ENCODE_ENCODE_H

#include "solve/encode/encoding.h"

typedef struct {
    Methods methods;
    /* For a formula that others will read. Decided sites get variables too, fixed by unit clauses,
     * so that the numbering depends only on the grid and its holes: see cell_variables(). And
     * nothing is decided in advance but what unit propagation would decide. */
    bool for_export;
    bool ignores_givens; /* so that they can be assumed */
    /* These are as in FormulaOptions. */
    Ints interchangeable_symbols, ordered_rows;
    const int *selectors;
    int selector_count;
    bool ignores_objective;
} EncodeOptions;

/* Refuses a formula that would pass the limit before building it. */
Encoding *encode(Scope *scope, const Model *model, const EncodeOptions *options);

/* The variables of the sites and selectors, with no clause yet for a cell, tally or primitive. */
Encoding *encode_sites(Scope *scope, const Formula *formula, const EncodeOptions *options);

/* A literal that is true exactly when the condition is. It adds the clauses that say so. */
int encode_condition(Encoding *encoding, const Term *condition);

/* How many variables a cell has with `for_export`; cells take theirs in reading order, holes
 * none. With two symbols it is one, true for the second. Otherwise it is one for each symbol.
 * After them each edge has one, true for a line, unless the holes leave no room for it. */
static inline int cell_variables(const Model *model) {
    return model->symbols.left_out ? 0 : model->symbols.count == 2 ? 1 : model->symbols.count;
}

/* `values` is indexed by variable, and covers the projection. The grid has every site. */
void decode_grid(const Encoding *encoding, const bool *values, int *grid);

#endif
