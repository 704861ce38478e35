/* A formula on its way to clauses: what the encoders of all primitives share. */
#ifndef GRIDLAW_SOLVE_ENCODE_ENCODING_H
#define GRIDLAW_SOLVE_ENCODE_ENCODING_H

#include "formula/formula.h"
#include "solve/encode/joining.h"
#include "solve/encode/methods.h"
#include "solve/sat/cnf.h"
#include "solve/sat/projection.h"

typedef struct CliqueLiterals CliqueLiterals;
typedef struct LazyClaims LazyClaims;

typedef struct {
    const Model *model;
    const Formula *formula;
    Methods methods;
    JoinMethod joining;
    bool for_export;
    bool has_free_variables; /* the sites do not fix them all, so counts need the projection */
    bool is_relaxed;         /* givens or constraints hold only if they are assumed */
    Cnf *cnf;
    Projection projection;
    Ints literals; /* for each of the formula's variables; 0 until it has one */
    int encoded;   /* of the formula's primitives */
    CliqueLiterals *shared;
    LazyClaims *lazy;           /* null until there is one */
    VECTOR(const int *) steps;  /* by number: see solve/encode/ordered.h */
    Ints sums_without_adders;   /* primitives, for encode_implied() */
    const Group *all_different; /* or null: the caller knows that no two of its cells are equal */
} Encoding;

/* The clauses' literal for one of the formula's. A variable that has none yet gets a new one. */
static inline int encoded_literal(Encoding *encoding, int literal) {
    if (is_constant(literal))
        return literal;
    int *known = &encoding->literals.items[literal < 0 ? -literal : literal];
    if (!*known)
        *known = cnf_new_variable(encoding->cnf);
    return literal < 0 ? -*known : *known;
}

/* Of any site; a constant where that is decided. An edge holds 1 or 0. */
static inline int cell_literal(const Encoding *encoding, int site, int symbol) {
    const int literal = site_variable_literal(encoding->formula, site, symbol);
    if (literal > 0)
        return encoding->literals.items[literal];
    /* A hole lacks both symbols. */
    const int other = encoding->literals.items[-literal];
    return other == FALSE_LITERAL && site_given(encoding->model, site) == HOLE ? other : -other;
}

static inline int selector_literal(const Encoding *encoding, int selector) {
    return encoding->literals.items[encoding->formula->first_selector + selector];
}

#endif
