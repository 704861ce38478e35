/* A model as clauses. Unless an option or `has_free_variables` says otherwise, the formula has
 * exactly one satisfying assignment for each solution. */
#ifndef GRIDLAW_SOLVE_ENCODE_ENCODE_H
#define GRIDLAW_SOLVE_ENCODE_ENCODE_H

#include "solve/encode/encoding.h"

typedef struct {
    Methods methods;
    /* For a formula that others will read. Decided sites get variables too, fixed by unit clauses,
     * so that the numbering depends only on the grid and its holes: see site_variable_count(). And
     * nothing is decided in advance but what unit propagation would decide. */
    bool for_export;
    bool keeps_sums;     /* and counts, as inequalities; PicoSAT cannot take the formula */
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

/* How many variables a site of an answer has with `for_export`; sites take theirs in order, holes
 * none. With two symbols it is one, true for the second. Otherwise it is one for each symbol. */
static inline int site_variable_count(const Model *model, int site) {
    const int count = site_symbol_count(&model->geometry, site);
    return site < first_site(&model->geometry) || site_given(model, site) == HOLE ? 0
           : count == 2                                                           ? 1
                                                                                  : count;
}

/* `values` is indexed by variable, and covers the projection. The grid has every site. */
void decode_grid(const Encoding *encoding, const bool *values, int *grid);

#endif
