/* Terms that stand for sets of cells, and what a grid shows of them.
 *
 * A division is a graph whose vertices and links have conditions; pieces, areas and paths are the
 * components of one. A drawn set is the component at one vertex. A listed set is the cells of a
 * list whose conditions hold, and a part is the cells of a set that pass a test. */
#ifndef GRIDLAW_FORMULA_DRAWN_SETS_H
#define GRIDLAW_FORMULA_DRAWN_SETS_H

#include "formula/operators/operators.h"

/* ---- Divisions: division.c ---- */

typedef enum {
    DIVISION_LOOSE,
    DIVISION_TIGHT,    /* a link holds wherever both of its ends lie in one component */
    DIVISION_BY_LINES, /* it is loose, and its components are those of the lines */
} DivisionKind;

/* There is a condition for each vertex. They are the cells, and may then be the cells again. */
const Term *term_division(Terms *terms, DivisionKind kind, TermList members, const CellLink *links,
                          int link_count);

typedef struct {
    long long vertex, operand; /* the other end, and the link's condition */
} Arc;

static inline int vertex_count(const Term *division) {
    return (int)division->constants[0];
}

static inline bool is_tight(const Term *division) {
    return division->constants[1] == DIVISION_TIGHT;
}

static inline const Arc *arcs_from(const Term *division, int vertex) {
    return (const Arc *)(division->constants + vertex_count(division) + 3) +
           division->constants[2 + vertex];
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declared name
#define FOR_ARCS(arc, division, from)                                                              \
    for (const Arc *arc = arcs_from(division, from), *arc##_end = arcs_from(division, (from) + 1); \
         arc < arc##_end; arc++)
// NOLINTEND(bugprone-macro-parentheses)

static inline const Arc *arc_between(const Term *division, int from, int to) {
    FOR_ARCS (arc, division, from)
        if (arc->vertex == to)
            return arc;
    return NULL;
}

/* ---- Sets: sets.c ---- */

/* Which other cells a rule asks the same about. It changes no meaning, only the method. */
typedef enum { ASKED_OF_FEW, ASKED_OF_ALL, ASKED_OF_PAIRS } Asked;

typedef struct {
    const Term *division;
    int root;
    bool reaches_out; /* from a root that is no member, it has the components that are linked to it
                       */
    Asked asked;
} DrawnSet;

const Term *term_drawn_set(Terms *terms, DrawnSet set);
bool is_drawn_set(const Term *term);
DrawnSet drawn_set_of(const Term *term);

/* Its constants are the cells, and its operands their conditions. */
const Term *term_listed_set(Terms *terms, const int *cells, const Term *const *conditions,
                            int count);
bool is_listed_set(const Term *term);

/* `passes` is made by term_weights(), from a condition for each cell. */
const Term *term_part(Terms *terms, const Term *set, const Term *passes);
bool is_part(const Term *term);

struct SetExtent {
    Ints cells;           /* that it certainly has */
    int undecided;        /* how many more it may have */
    bool is_ragged;       /* it is taken to be no rectangle, whatever else it has */
    bool *has;            /* for each vertex; or null */
    const bool *may_have; /* the same, for those that it could still have */
    const Term *summed;   /* the last weights that were added up over it, and their sum */
    Range sum;
};

/* It lasts as long as the evaluation's memory. */
SetExtent *extent_of(Evaluation *evaluation, const Term *set);
bool extent_has(Evaluation *evaluation, SetExtent *extent, int cell);

/* ---- What is asked of a drawn set: operators/set_sum.c ---- */

const Term *term_in_set(Terms *terms, const Term *set, int cell);

/* The sum of the weights of its cells that come before `end`, but no more than `cap`. */
typedef struct {
    const Term *set, *weights;
    int end;
    long long cap;
} SetSum;

const Term *term_set_sum(Terms *terms, SetSum sum);
SetSum set_sum_of(const Term *term);

extern const Operator set_sum_operator;

static inline bool is_set_sum(const Term *term) {
    return term->op == &set_sum_operator;
}

/* The first of its cells. Two of these are equal just if one set has the other's root. */
const Term *term_identity(Terms *terms, const Term *set);
bool is_identity(const Term *term);

/* operators/by_cuts.c, for a condition on sets that is seldom at stake. */
const Term *term_by_cuts(Terms *terms, const Term *condition);

/* ---- What is asked of any set: shape.c, form.c, dots.c and parts.c in operators/ ---- */

/* A number for each shape, 0 for no cells. A larger shape has a larger one. */
long long shape_number(const Offset *cells, int count, bool may_turn);
long long shape_number_of_cells(Scope *scope, Ints cells, int width, bool may_turn);
const Term *term_shape(Terms *terms, const Term *set, bool may_turn);

/* Whether the condition says that two sets have one shape; if so, it gives them. */
bool equates_shapes(const Term *condition, const Term *sets[2], bool *may_turn);

/* The cell of a shape under one of its eight turns and mirrors. */
Offset turned_offset(Offset cell, int turn);

typedef enum { SET_CONNECTED, SET_ACYCLIC, SET_RECTANGLE, SET_SQUARE, SET_SYMMETRIC } SetForm;

const Term *term_form(Terms *terms, const Term *set, SetForm form);
bool is_form(const Term *term, SetForm form);

/* A dot is the cells of one clue. */
const Term *term_dots(Terms *terms, const Ints *dots, int count);
const Term *term_symmetric_about(Terms *terms, const Term *set, const Term *dots);

/* Its connected parts have the sizes, or the shapes, of the clue's list. */
const Term *term_parts(Terms *terms, const Term *set, const Clue *clue, bool by_shape);
bool is_parts(const Term *term);

typedef struct {
    Offset low, high;
} Box;

Box box_around(Ints cells, int width);

/* The cells, in their orthogonally connected parts. */
typedef VECTOR(Ints) Parts;
Parts parts_of(Scope *scope, const Geometry *geometry, Ints cells);

/* ---- Why a full grid gives a term its value: reasons.c ---- */

struct Reasons {
    Evaluation *evaluation;
    /* Takes a condition as a reason by itself, if it can. Otherwise its sites are taken. */
    bool (*takes)(Reasons *reasons, const Term *condition);
    Ints sites;
    int *marks, mark; /* by term */
};

/* What keeps the term from changing; and what keeps it outside the range. */
void add_reasons_for(Reasons *reasons, const Term *term);
void add_reasons_to_miss(Reasons *reasons, const Term *term, Range missed);

/* That no link leads out of a drawn set. */
void add_boundary_reasons(Reasons *reasons, const Term *set);

#endif
