/* What operators use to turn their terms into primitives. Equal things are made once. */
#ifndef GRIDLAW_FORMULA_LOWERING_H
#define GRIDLAW_FORMULA_LOWERING_H

#include "base/interner.h"
#include "formula/formula.h"

typedef struct {
    const Term *term;
    int guard, constraint;
} Requirement;

struct Lowering {
    Scope *scope;
    Formula *formula;
    const Model *model;
    bool leaves_out_distinct;
    int constraint; /* the one in hand */
    /* Until presolve, only counts are taken. */
    bool is_early;
    VECTOR(Requirement) deferred;
    Tallies counts;
    /* What has been made. */
    VECTOR(int) literals;           /* by term; 0 for none yet */
    VECTOR(const Linear *) linears; /* by term */
    VECTOR(const Number *) numbers; /* by term */
    Interner gates, number_shapes;
    Ints gate_literals;
    VECTOR(const Number *) shaped_numbers;
    long long size;
};

/* ---- Terms ---- */

int lower_condition(Lowering *lowering, const Term *condition);
const Linear *lower_linear(Lowering *lowering, const Term *number);
const Number *lower_to_number(Lowering *lowering, const Term *number);

/* Makes the condition hold wherever the guard does. */
void lower_requirement(Lowering *lowering, const Term *condition, int guard);

/* Before presolve, puts the requirement off and returns true. */
bool lowering_defers(Lowering *lowering, const Term *condition, int guard);

/* ---- Primitives ---- */

/* A new variable, which the next primitive to be added must define. */
int new_defined_variable(Lowering *lowering);

/* Sets its premise. `size` is about how many literals it holds, for the limit on a formula. */
void add_primitive(Lowering *lowering, Primitive primitive, long long size);

/* Literals may be constants, and are copied. */
void require_clause(Lowering *lowering, int guard, const int *literals, int count);
int define_or(Lowering *lowering, const int *literals, int count);
int define_and(Lowering *lowering, const int *literals, int count);
#define LITERALS(...) (const int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__}))

/* A variable that the sites do not fix. */
int new_choice(Lowering *lowering);

/* From alternatives of which exactly one is true, in any order and with any values; it reorders
 * them. */
const Number *number_of(Lowering *lowering, Alternative *alternatives, int count);
const Number *number_of_literal(Lowering *lowering, int literal);

void linear_add(Lowering *lowering, Linear *sum, long long coefficient, const Number *number);
void require_within(Lowering *lowering, int guard, const Linear *sum, Range bounds);
int define_within(Lowering *lowering, const Linear *sum, Range bounds);

/* So many of the literals are true. */
void require_count(Lowering *lowering, int guard, const int *literals, int count, Range bounds);

#endif
