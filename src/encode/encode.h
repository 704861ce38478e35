/* A model as clauses. Unless an option below says otherwise, the formula has exactly one
 * satisfying assignment for each solution. */
#ifndef GRIDLAW_ENCODE_ENCODE_H
#define GRIDLAW_ENCODE_ENCODE_H

#include "encode/methods.h"
#include "formula/domains.h"
#include "sat/cnf.h"
#include "sat/projection.h"

typedef struct {
    Methods methods;
    /* For a formula that others will read. Decided cells get variables too, fixed by unit clauses,
     * so that the numbering depends only on the grid and its holes: see cell_variables(). And
     * nothing is decided in advance but what unit propagation would decide. */
    bool for_export;
    /* Keeps at least one of every set of solutions that differ only by renaming these symbols. */
    Ints interchangeable_symbols;
    /* Keeps only the solutions in which these rows, ascending, are in strict lexicographic order.
     */
    Ints ordered_rows;
} EncodeOptions;

typedef struct CliqueLiterals CliqueLiterals;

typedef struct {
    const Model *model;
    Methods methods;
    Cnf *cnf;
    Projection projection;
    int *literals; /* for each cell and symbol; a constant where that is decided */
    Domains domains;
    Tallies tallies; /* what is left of them */
    CliqueLiterals *shared;
} Encoding;

/* Refuses a formula that would pass the limit before building it. */
Encoding *encode(Scope *scope, const Model *model, const EncodeOptions *options);

static inline int cell_literal(const Encoding *encoding, int cell, int symbol) {
    return encoding->literals[cell * encoding->model->symbols.count + symbol];
}

/* How many variables a cell has with `for_export`; cells take theirs in reading order, holes
 * none. With two symbols it is one, true for the second. Otherwise it is one for each symbol. */
static inline int cell_variables(const Model *model) {
    return model->symbols.count == 2 ? 1 : model->symbols.count;
}

/* `values` is indexed by variable, and covers the projection. */
void decode_grid(const Encoding *encoding, const bool *values, int *grid);

#endif
