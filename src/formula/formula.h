/* A model as tallies and primitives, which forget how the rules were spelt. Whatever reads one
 * names the kinds that it takes, and asks formula_beyond() about the rest. */
#ifndef GRIDLAW_FORMULA_FORMULA_H
#define GRIDLAW_FORMULA_FORMULA_H

#include "formula/domains.h"
#include "formula/primitive.h"

typedef enum {
    PRESOLVE_NONE,  /* nothing but the holes is taken as known, not even the givens */
    PRESOLVE_UNITS, /* what unit propagation on single tallies would decide */
    PRESOLVE_FULL,
} Presolve;

enum { NO_SELECTOR = -1, NO_DEFINITION = -1 };

typedef struct {
    Presolve presolve;
    /* For each constraint, the selector under which it holds, or NO_SELECTOR; or null. A selector
     * is a free variable. No constraint that has one becomes a tally. */
    const int *selectors;
    int selector_count;
    /* Keeps at least one of every set of solutions that differ only by renaming these symbols. */
    Ints interchangeable_symbols;
    /* Keeps only solutions in which these rows, ascending, are in strict lexicographic order. */
    Ints ordered_rows;
    bool compares_totals;     /* as PRESOLVE_FULL always does: see totals.h */
    bool leaves_out_distinct; /* for a reader that heeds the model's record of it instead */
    bool ignores_objective;   /* otherwise one that is not settled is gridlaw's own fault */
} FormulaOptions;

typedef struct {
    const Model *model;
    Presolve presolve;
    Domains domains; /* of the cells; primitives have constants for what these decide */
    Tallies stated;  /* the normal form of all plain counts */
    Tallies tallies; /* what presolve left of them */
    VECTOR(Primitive) primitives;
    unsigned kinds;                   /* of those, a PRIMITIVE_BIT for each */
    ComponentBounds component_bounds; /* they follow from the rules */
    int first_edge, first_selector, first_defined, variable_count;
    Ints definitions; /* from `first_defined` on, each variable's primitive */
    int number_count;
    Lowering *lowering; /* for conditions that come later */
} Formula;

Formula *formula_new(Scope *scope, const Model *model, const FormulaOptions *options);

/* With no constraint lowered yet. */
Formula *formula_of_sites(Scope *scope, const Model *model, const FormulaOptions *options);

/* A condition that must hold, or if it is denied fail, wherever the guard does. */
typedef struct {
    const Term *term;
    bool is_denied;
    int guard, constraint;
} Requirement;

typedef VECTOR(Requirement) Requirements;

/* The first step alone: the tallies of all counts, however they are spelt, and in `rest` what else
 * the tests demand, under guards that are literals of sites. The givens play no part. */
Tallies formula_counts(Scope *scope, const Model *model, Requirements *rest);

/* The same before they are merged, each with its constraint. */
StatedAmounts formula_amounts(Scope *scope, const Model *model, Requirements *rest);

#define PRIMITIVE_BIT(kind) (1U << (kind))

/* The first rule that needs a kind of primitive outside `taken`, or null. */
const Rule *formula_beyond(const Formula *formula, unsigned taken);

/* How many values the site can hold. A hole has none, and nor has a cell among lines alone. */
int site_value_count(const Formula *formula, int site);

/* Never a constant. Of two symbols, the first is the negation of the second. */
static inline int site_variable_literal(const Formula *formula, int site, int symbol) {
    const Layer *layer = site_layer(&formula->model->geometry, site);
    if (layer->symbols->count == 2)
        return (symbol ? 1 : -1) * (1 + layer_place(layer, site, 1));
    return 1 + layer_place(layer, site, symbol);
}

/* The same, but a constant if that is known. */
int site_literal(const Formula *formula, int site, int symbol);

/* What a variable below `first_selector` says when it is true. */
typedef struct {
    int site, symbol;
} SiteSymbol;

SiteSymbol variable_meaning(const Formula *formula, int variable);

/* The primitive that defines a variable, or NO_DEFINITION for a site's or a selector. */
static inline int definition_of(const Formula *formula, int variable) {
    return variable < formula->first_defined
               ? NO_DEFINITION
               : formula->definitions.items[variable - formula->first_defined];
}

#endif
