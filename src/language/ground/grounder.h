/* Turns bound expressions into terms, for one puzzle. Each kind of expression has a function that
 * gives its meaning, and that comes back here for its operands. */
#ifndef GRIDLAW_LANGUAGE_GROUND_GROUNDER_H
#define GRIDLAW_LANGUAGE_GROUND_GROUNDER_H

#include "base/table.h"
#include "language/ground/values.h"

typedef struct Members Members;

/* Where `has_value` is false, `term` means nothing. A condition always has a value. */
struct Grounded {
    const Term *term, *has_value;
};

/* The current cell. */
struct Frame {
    int cell;                  /* or NO_SITE */
    const struct Frame *outer; /* that of `centre`; the outermost is its own */
    const Members *drawn_from; /* or null */
    int index;                 /* among those */
};

/* A group as its tests see it. */
typedef struct {
    const Members *members;
    const Clue *clue; /* whose cells those are, or null */
    int cell;         /* the current one at the top of its tests, or NO_SITE */
} Subject;

typedef VECTOR(Ints) CellLists;

enum { SMALL_CONSTANTS = 256, FIRST_SYMBOLS = 16 };

struct Grounder {
    Scope *scope;   /* for what the model keeps */
    Scope *scratch; /* for the rest */
    Values *values;
    const Model *model;
    Terms *terms;
    const Members *group; /* of the statement */
    const Clue *clue;     /* whose cells those are, or null */
    int cell;             /* at the top of its tests, where there is a second group */
    Subject other;        /* the second group of `each two` */
    int rule_serial, group_serial, last_serial;
    const Frame *assumed_at; /* `same` is `assumed` wherever it speaks of this frame; or null */
    const Term *assumed;
    CellLists **clues_over; /* by kind and cell, the cells of each clue that has it */
    /* Of the statement: whether it has few groups, and whether a path's order may matter. */
    const Term *added_from, *added_weights; /* see drawn/components.c */
    bool asks_of_few, heeds_order;
    const Term *pieces, *areas, *ones; /* see language/drawn/; null until they are needed */
    /* Finds a better term for a comparison that speaks of sets, as language/drawn/ can; or null. */
    const Term *(*compare_sets)(Grounder *, const Term *left, Relation, const Term *right);
    long long steps;
    Table kept;
    const Clue ***clues_at; /* by kind and cell, for each kind once it is needed */
    const Group *grid;      /* once it is needed */
    TermList parts;         /* a stack of the operands of `and` and `or` */
    Ints reached;           /* room for the cells of one move */
    /* The commonest terms, which are quicker to find here than among all. */
    const Term *constants[SMALL_CONSTANTS];
    const Term **holds[FIRST_SYMBOLS]; /* by cell */
    const Term **cell_values;
    TermList negations; /* by term */
};

Grounder grounder_open(Scope *scope, Values *values, const Model *model);
void grounder_close(Grounder *grounder);

/* Call these when the names of a `for` have changed, and when the statement's group has. */
void begin_rule(Grounder *grounder);
void begin_group_of(Grounder *grounder, const Members *group, const Clue *clue);

/* Puts back an earlier one. It is not read, since between two groups it has been released. */
void return_to_group(Grounder *grounder, const Members *group, const Clue *clue, int serial);

/* The meaning of an expression under other groups than the statement's, which are then put back.
 * `other` may have no members. A null frame stands for the top of the tests. */
Grounded ground_under(Grounder *grounder, const Expr *expr, Subject own, Subject other,
                      const Frame *frame);

Grounded ground_expr(Grounder *grounder, const Expr *expr, const Frame *frame);

static inline const Term *ground_condition(Grounder *grounder, const Expr *expr,
                                           const Frame *frame) {
    return ground_expr(grounder, expr, frame).term;
}

/* Whether its meaning is worked out once for each cell or group that it depends on. */
static inline bool is_kept(const Expr *expr) {
    return (has_flag(expr, IS_FOLD | STANDS_APART) || expr->is_let) &&
           expr->depends.cell_levels <= 1 && expr->depends.order_levels == 0 &&
           !expr->depends.on_other;
}

/* The place for what an expression means, with a null term at first. It moves when another is
 * made. `detail` is a cell, or any other number that tells its meanings apart. */
Grounded *kept_meaning(Grounder *grounder, const Expr *expr, Dependence depends, int detail);

/* For loops that ground nothing. */
static inline void take_step(Grounder *grounder) {
    check_stop_at(grounder->scope, grounder->steps++);
}

/* Every cell that is no hole. */
const Group *whole_grid(Grounder *grounder);

static inline bool is_hole(const Grounder *grounder, int cell) {
    return grounder->model->puzzle->givens[cell] == HOLE;
}

const Term *new_constant(Grounder *grounder, long long value);

static inline const Term *constant(Grounder *grounder, long long value) {
    const bool is_at_hand = value >= 0 && value < SMALL_CONSTANTS && grounder->constants[value];
    return is_at_hand ? grounder->constants[value] : new_constant(grounder, value);
}

const Term *cell_value(Grounder *grounder, int cell);
const Term *cell_holds(Grounder *grounder, int cell, int symbol);

static inline bool is_constant(const Term *term) {
    return is_fixed(term) && !may_overflow(term);
}

static inline bool is_zero(const Term *term) {
    return term->range.least == 0 && term->range.most == 0;
}

static inline bool is_true(const Term *condition) {
    return condition->range.least == 1;
}

static inline Grounded with_value(Grounder *grounder, const Term *term) {
    return (Grounded){term, constant(grounder, 1)};
}

static inline Grounded no_value(Grounder *grounder) {
    return (Grounded){constant(grounder, 0), constant(grounder, 0)};
}

const Term *negation(Grounder *grounder, const Term *condition);
const Term *both(Grounder *grounder, const Term *a, const Term *b);
const Term *either(Grounder *grounder, const Term *a, const Term *b);
const Term *implies(Grounder *grounder, const Term *a, const Term *b);

/* False where either has no value. `expr` is blamed if 64 bits are too few to tell. */
const Term *compare(Grounder *grounder, const Expr *expr, Grounded left, Relation relation,
                    Grounded right);

/* The one of the values whose `has_value` is true, if there is one; no two may be. */
Grounded select_among(Grounder *grounder, const Grounded *values, int count);

/* Lists of terms are in the scratch scope. */
void release_terms(Grounder *grounder, TermList list);

#endif
