/* A term is an operator applied to other terms: a whole number that a grid decides. A condition is
 * a term that is 0 or 1. Equal terms are mostly one object. The operators are in operators/. */
#ifndef GRIDLAW_MODEL_TERM_H
#define GRIDLAW_MODEL_TERM_H

#include "base/vector.h"

#include <limits.h>
#include <stdint.h>

typedef struct Model Model;
typedef struct Term Term;
typedef struct Terms Terms;
typedef struct Evaluation Evaluation;
typedef struct Filter Filter;
typedef struct Filtering Filtering;
typedef struct Lowering Lowering;
typedef struct Linear Linear;
typedef struct Mover Mover;
typedef struct Reasons Reasons;
typedef struct SetExtent SetExtent;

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
    int site_constants;  /* how many of a term's first constants are sites, or NO_SITE */
    bool is_unordered;   /* the order of its operands means nothing */
    bool ignores_layout; /* it does not know which cells are neighbours */
    bool ignores_names;  /* renaming the symbols cannot change it, whatever its operands are */
    /* Holds every value that a completion of the grid gives it; exact on a full grid. */
    Range (*evaluate)(Evaluation *evaluation, const Term *term);
    /* Optional: says how a condition that is false fails. */
    void (*find_faults)(Evaluation *evaluation, const Term *term, int limit, Faults *faults);
    /* The same term on a turned or mirrored grid: see model/image.h. `operands` are the images of
     * its own, and may be reordered. Without it, nothing is counted up to symmetry. */
    const Term *(*image)(const Mover *mover, const Term *term, const Term **operands);
    /* One of these two, unless it only ever stands alone: see formula/lowering.h. */
    int (*lower_condition)(Lowering *lowering, const Term *term);
    void (*lower_number)(Lowering *lowering, const Term *term, Linear *result);
    /* Optional: make the condition true, or false, wherever the guard holds, with no literal. */
    void (*require)(Lowering *lowering, const Term *term, int guard);
    void (*deny)(Lowering *lowering, const Term *term, int guard);
    /* Optional, for a number that is cheaper to bound than to compute. */
    int (*lower_within)(Lowering *lowering, const Term *term, Range bounds);
    void (*require_within)(Lowering *lowering, const Term *term, Range bounds, int guard);
    /* Optional, for presolve, and it may give null: see formula/filters/filter.h. */
    Filter *(*filter)(Filtering *filtering, Lowering *lowering, const Term *term);
    /* Optional, on a full grid: what keeps it outside the range, if less than all that it reads. */
    void (*add_reasons)(Reasons *reasons, const Term *term, Range missed);
    bool is_set;       /* it stands for cells, not a number: see formula/drawn/sets.h */
    bool is_opaque;    /* it has no primitives but by cases or cuts: see formula/drawn/drawn.h */
    bool may_be_count; /* `require` and `deny` also run before presolve, and defer the rest */
    bool is_plain;     /* lowering it makes no primitive */
} Operator;

struct Term {
    const Operator *op;
    int operand_count, constant_count;
    const Term *const *operands;
    const long long *constants;
    int id;      /* dense, and above those of its operands */
    Range range; /* over all grids */
    /* Sites that it reads as a set. A count has these in place of an operand for each. */
    const int *sites;
    int site_count;
    bool is_opaque;  /* its operator is, or an operand that is no condition */
    bool is_plain;   /* it is constant, or its operator and all its operands are plain */
    const Term *set; /* the one set that it speaks of; or null, or `several_sets` */
};

extern const Term several_sets;

typedef VECTOR(const Term *) TermList;

/* The model's geometry, symbols and holes must be set. One thread at a time makes terms. */
Terms *terms_new(Scope *scope, const Model *model);
Scope *terms_scope(const Terms *terms);
const Model *terms_model(const Terms *terms);
int terms_count(const Terms *terms);

/* The one term with this operator, operands, constants and sites, which are copied; or a constant,
 * if it can have only one value. Fails when the terms together pass the limit on a model's size. */
const Term *term_make(Terms *terms, Term shape);
const Term *term_constant(Terms *terms, long long value);

/* A condition that is seldom met twice, and so not worth looking up. It keeps the shape's sites. */
const Term *term_make_unshared(Terms *terms, Term shape);

/* Its value is then `range.least`. */
static inline bool is_fixed(const Term *term) {
    return term->range.least == term->range.most;
}

static inline bool may_overflow(const Term *term) {
    return term->range.least == -LLONG_MAX || term->range.most == LLONG_MAX;
}

static inline bool is_condition(const Term *term) {
    return term->range.least >= 0 && term->range.most <= 1;
}

/* Puts them in the order of their making. The second drops repeats, and returns how many are left.
 */
void sort_terms(const Term **terms, int count);
int sort_terms_once_each(const Term **terms, int count);

/* Whether it can only be the whole test of a constraint, and so has no literal. */
static inline bool has_no_literal(const Term *term) {
    return !is_fixed(term) && !term->is_opaque && !term->op->lower_condition &&
           !term->op->lower_number;
}

/* Equal for equal terms, in any model and on any machine. `known` has room for every term, and
 * starts as zeros. */
uint64_t term_hash(const Term *term, uint64_t *known);

/* The sites that it names, ascending. */
Ints term_sites(Scope *scope, const Term *term);

struct Evaluation {
    Scope *scope;
    const Model *model;
    const int *grid; /* null for a grid of which only the holes are known */
    Range *ranges;   /* by term, where `is_known` */
    bool *is_known;
    int term_count;
    Scope *memory;             /* for `extents`; null until one is needed */
    SetExtent **extents;       /* by term */
    struct AreaExtent **areas; /* by cell: see formula/operators/area.c */
    /* A set, or any set of a division, may be taken to have this extent. The terms that become
     * known are then noted, so that they can be forgotten. */
    const Term *assumed;
    SetExtent *assumed_extent;
    Ints *learnt;
};

static inline void note_learnt(Evaluation *evaluation, const Term *term) {
    if (evaluation->learnt)
        evaluation->learnt->items[evaluation->learnt->count++] = term->id;
}

/* It remembers values, so the grid must not change, and no new term may be asked about. */
Evaluation evaluation_new(Scope *scope, const Model *model, const int *grid);
Range evaluate_term(Evaluation *evaluation, const Term *term);
Scope *evaluation_memory(Evaluation *evaluation);
void evaluation_release(Evaluation *evaluation);

/* A symbol, 0 or 1 for an edge, UNDECIDED or HOLE. */
int evaluate_site(const Evaluation *evaluation, int site);

#endif
