/* What operators use to turn their terms into primitives. Equal things are made once. */
#ifndef GRIDLAW_FORMULA_LOWERING_H
#define GRIDLAW_FORMULA_LOWERING_H

#include "base/interner.h"
#include "formula/formula.h"

typedef VECTOR(const Number *) NumberList;

/* The methods for terms on sets, which lower their own parts in turn: see formula/drawn/drawn.h. */
typedef struct {
    int (*define)(Lowering *lowering, const Term *condition);
    const Number *(*number)(Lowering *lowering, const Term *number);
    bool (*claim)(Lowering *lowering, const Term *condition, bool is_denied, int guard);
} SetMethods;

struct Lowering {
    Scope *scope;
    Formula *formula;
    const Model *model;
    bool leaves_out_distinct;
    const bool *is_ordered_row;
    int constraint; /* the one in hand */
    /* Until presolve, only counts are taken. */
    bool is_early;
    Requirements deferred;
    StatedAmounts amounts;
    struct Areas *areas; /* null until one is met: see formula/areas/areas.h */
    struct Drawn *drawn; /* the same for sets: see formula/drawn/drawn.h */
    SetMethods of_sets;
    bool has_area_bounds;
    bool relaxes_areas, has_relaxed; /* they are left free, but for bounds on components */
    /* What has been made. */
    Ints literals;                  /* by term; 0 for none yet */
    VECTOR(const Linear *) linears; /* by term */
    NumberList numbers;             /* by term */
    NumberList cell_numbers, variable_numbers;
    Interner gates;
    Ints gate_literals;
    Interner side_keys; /* of equations: see linear.c */
    NumberList sides;
    Ints *tallies_from; /* by first cell; null until they are needed */
    long long size;
    /* Where premises are kept, what was made for earlier ones is not shared: see premises.h. */
    bool keeps_premises;
    Ints lowered_terms;                       /* for the premise in hand */
    int first_own_variable, first_own_number; /* of that premise; otherwise 0 */
    /* Scratch. */
    Ints clause;
    VECTOR(long long) key;
    Linear normal;
};

/* ---- Terms: lowering.c ---- */

int lower_condition(Lowering *lowering, const Term *condition);
const Linear *lower_linear(Lowering *lowering, const Term *number);
const Number *lower_to_number(Lowering *lowering, const Term *number);
const Number *const *lower_operands(Lowering *lowering, const Term *term);

/* Its number, if the cases of its set decide it; else null. */
const Number *lower_by_cases(Lowering *lowering, const Term *number);
void forget_term(Lowering *lowering, int id);

/* From here on the number is lowered to this form, which is kept. */
void set_linear(Lowering *lowering, const Term *number, const Linear *linear);

/* Make the condition true, or false, wherever the guard holds. */
void lower_requirement(Lowering *lowering, const Term *condition, int guard);
void lower_denial(Lowering *lowering, const Term *condition, int guard);

/* Either of those, through a literal for the condition. */
void claim_by_literal(Lowering *lowering, const Term *condition, bool is_denied, int guard);

/* From here on, nothing that has been made so far is used again. */
void begin_lowering_premise(Lowering *lowering);

/* Whether it can be lowered before presolve. */
static inline bool is_plain(const Term *term) {
    return term->is_plain;
}

/* Puts a requirement off until after presolve. */
void lowering_defer(Lowering *lowering, const Term *condition, bool is_denied, int guard);

/* ---- Variables and clauses: gates.c ---- */

/* Fails if a formula of so many literals would pass the limit. */
void require_formula_size(Scope *scope, const Model *model, long long size);

/* A new variable, which the next primitive to be added must define. */
int new_defined_variable(Lowering *lowering);

/* A variable that the sites do not fix. */
int new_choice(Lowering *lowering);

/* Sets its premise. `size` is about how many literals it holds, for the limit on a formula. */
void add_primitive(Lowering *lowering, Primitive primitive, long long size);

/* Where the literal of a definition with this key is kept; it is 0 if there is none yet. The
 * pointer lasts until the next call. */
int *shared_gate(Lowering *lowering, const void *key, size_t size);

/* Literals may be constants, and are copied. */
void require_clause(Lowering *lowering, int guard, const int *literals, int count);
int define_or(Lowering *lowering, const int *literals, int count);
int define_and(Lowering *lowering, const int *literals, int count);
#define LITERALS(...) (const int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__}))

/* ---- Numbers: number.c ---- */

/* From alternatives of which exactly one is true, in any order and with any values; it reorders
 * them. */
const Number *number_of(Lowering *lowering, Alternative *alternatives, int count);
const Number *number_of_literal(Lowering *lowering, int literal);

/* The place of its symbol, from 0. */
const Number *cell_number(Lowering *lowering, int cell);

void linear_add(Lowering *lowering, Linear *sum, long long coefficient, const Number *number);
void linear_add_literal(Lowering *lowering, Linear *sum, int literal);
void linear_release(Lowering *lowering, const Linear *sum);

/* ---- Bounds on sums: linear.c ---- */

void require_within(Lowering *lowering, int guard, const Linear *sum, Range bounds);
int define_within(Lowering *lowering, const Linear *sum, Range bounds);

/* So many of the literals are true. */
void require_count(Lowering *lowering, int guard, const int *literals, int count, Range bounds);

/* How many of these literals of ascending cells can be true, by a tally on just them. */
Range stated_count(Lowering *lowering, const int *literals, int count);

/* The same bound with no constant, no common factor and a positive first coefficient, and no wider
 * than the sum can range. Its addends last until the next call. */
LinearBound normal_bound(Lowering *lowering, const Linear *sum, Range bounds);

#endif
