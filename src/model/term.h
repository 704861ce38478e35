/* A term is an operator applied to other terms: a whole number that a grid decides. A condition is
 * a term that is 0 or 1. Equal terms are one object. The operators are in operators/. */
#ifndef GRIDLAW_MODEL_TERM_H
#define GRIDLAW_MODEL_TERM_H

#include "base/vector.h"

#include <limits.h>

typedef struct Model Model;
typedef struct Term Term;
typedef struct Terms Terms;
typedef struct Evaluation Evaluation;
typedef struct Lowering Lowering;
typedef struct Linear Linear;

/* Arithmetic on ranges saturates, so an end at plus or minus LLONG_MAX means "this or beyond". */
typedef struct {
    long long least, most;
} Range;

/* One way in which a grid breaks a condition. */
typedef struct {
    const char *subject; /* "rows 1 and 2", or null for the constraint's group */
    const char *text;    /* "are equal" */
    Ints sites;
} Fault;

typedef VECTOR(Fault) Faults;

/* `evaluate` serves the checker and the rest serves the solvers, so they share no helper. */
typedef struct {
    const char *name;
    int site_count;    /* how many of a term's first constants are sites */
    bool is_unordered; /* the order of its operands means nothing */
    /* Holds every value that a completion of the grid gives it; exact on a full grid. */
    Range (*evaluate)(Evaluation *evaluation, const Term *term);
    /* Optional: says how a condition that is false fails. */
    void (*find_faults)(Evaluation *evaluation, const Term *term, int limit, Faults *faults);
    /* One of these two, unless it only ever stands alone: see formula/lowering.h. */
    int (*lower_condition)(Lowering *lowering, const Term *term);
    void (*lower_number)(Lowering *lowering, const Term *term, Linear *result);
    /* Optional: makes the condition hold wherever the guard does, with no literal for it. */
    void (*require)(Lowering *lowering, const Term *term, int guard);
    bool may_be_count; /* `require` runs before presolve, and calls lowering_defers() itself */
} Operator;

struct Term {
    const Operator *op;
    int operand_count, constant_count;
    const Term *const *operands;
    const long long *constants;
    int id;      /* dense, and above those of its operands */
    Range range; /* over all grids */
};

typedef VECTOR(const Term *) TermList;

/* The model's geometry, symbols and holes must be set. One thread at a time makes terms. */
Terms *terms_new(Scope *scope, const Model *model);
Scope *terms_scope(const Terms *terms);
const Model *terms_model(const Terms *terms);
int terms_count(const Terms *terms);

/* The one term with this operator, operands and constants, which are copied; or a constant, if it
 * can have only one value. Fails when the terms together pass the limit on a model's size. */
const Term *term_make(Terms *terms, Term shape);
const Term *term_constant(Terms *terms, long long value);

/* Its value is then `range.least`. */
static inline bool is_fixed(const Term *term) {
    return term->range.least == term->range.most;
}

static inline bool may_overflow(const Term *term) {
    return term->range.least == -LLONG_MAX || term->range.most == LLONG_MAX;
}

/* The sites that it names, ascending. */
Ints term_sites(Scope *scope, const Term *term);

struct Evaluation {
    Scope *scope;
    const Model *model;
    const int *grid; /* null for a grid of which only the holes are known */
    Range *ranges;   /* by term, where `is_known` */
    bool *is_known;
};

/* It remembers values, so the grid must not change, and no new term may be asked about. */
Evaluation evaluation_new(Scope *scope, const Model *model, const int *grid);
Range evaluate_term(Evaluation *evaluation, const Term *term);

/* A symbol, 0 or 1 for an edge, UNDECIDED or HOLE. */
int evaluate_site(const Evaluation *evaluation, int site);

#endif
