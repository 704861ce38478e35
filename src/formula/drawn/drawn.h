/* Lowers what is said of sets. The method follows from the tests, never from the genre:
 *
 * - Cases. Where the tests that hold in every solution leave a set few extents, those are listed,
 *   each with a literal. Under each, most terms are constants: cases.c and placements.c.
 * - Membership. Where few cells are asked about, or few have a weight, each of those has a literal
 *   for every cell that its set may reach: membership.c.
 * - Cuts. Anything else is checked in each assignment, and the reasons why it fails become a
 *   clause: cuts.c, and solve/encode/lazy.c. */
#ifndef GRIDLAW_FORMULA_DRAWN_DRAWN_H
#define GRIDLAW_FORMULA_DRAWN_DRAWN_H

#include "base/table.h"
#include "formula/drawn/sets.h"
#include "formula/lowering.h"

typedef struct {
    Ints cells;
    int literal; /* 0 until it is needed */
} Case;

typedef VECTOR(Case *) Cases;
typedef VECTOR(const Requirement *) Demands;

/* The sum, which has no negative weight, is at most so much. */
typedef struct {
    SetSum sum;
    long long most;
} SumLimit;

typedef VECTOR(SumLimit) SumLimits;

/* What is known of one division. */
typedef struct {
    const Term *term;
    int *literals;         /* of its operands */
    Demands *demands;      /* by root: what must hold of the set there, if the root is a member */
    bool is_of_one_symbol; /* its components are the areas that hold that */
    SumLimits *limits;     /* by root: those among its demands; null until it is tried */
    bool is_tried;         /* whether to list its components */
    Cases *cases;          /* by vertex; null unless they are listed */
    Pair covers;          /* the first clause that says that they cover it, and one past the last */
    const int **members;  /* by root, once they are exact */
    const Term **implied; /* by root, or null: a test that other clauses all but settle */
    bool is_sampled, is_unbranched; /* see tails.c */
    VECTOR(struct Tails *) tails;
} Division;

typedef struct {
    Demands demands;
    bool is_tried;
    const Cases *cases; /* or null */
} ListedSet;

typedef struct Drawn {
    Table index; /* from the id of a division or a listed set, into one of these two */
    VECTOR(Division *) divisions;
    VECTOR(ListedSet *) listed;
    bool has_one_path;  /* all lines are connected in every solution */
    Table prepared;     /* the ids of the terms that cuts can speak of */
    Table ladder_index; /* see sums.c */
    VECTOR(struct Ladder *) ladders;
    /* An assumption, over what presolve has decided. */
    Evaluation evaluation;
    int *grid;
    Ints learnt, filled_sites;
    Ints lowered; /* the terms that have been lowered under it */
} Drawn;

/* ---- What is taken as known: assumption.c ---- */

Drawn *drawn_of(Lowering *lowering);
Division *division_of(Lowering *lowering, const Term *term);
ListedSet *listed_set_of(Lowering *lowering, const Term *term);
Demands demands_at(Lowering *lowering, const Term *division, int root);

/* Takes a listed set, or those of a division that have these cells, to have the extent. */
void assume_extent(Lowering *lowering, const Term *term, SetExtent *extent);
void assume_operand(Lowering *lowering, const Division *division, int operand, bool holds);
void assume_stated_sites(Lowering *lowering); /* presolve knows only the cells among them */
void end_assumption(Lowering *lowering);

static inline const SetExtent *assumed_extent(const Lowering *lowering) {
    return lowering->drawn ? lowering->drawn->evaluation.assumed_extent : NULL;
}

/* Whether the assumption lets them all hold; and those on a component that has the cells. */
bool may_meet(Lowering *lowering, Demands demands);
bool may_be_component(Lowering *lowering, const Division *division, Ints cells);

/* ---- Cases: cases.c, placements.c and subsets.c ---- */

/* Each takes a term with a set, or an opaque one, and returns 0, null or false to leave it to its
 * operator. */
int define_drawn(Lowering *lowering, const Term *condition);
const Number *number_by_cases(Lowering *lowering, const Term *number);
bool claim_drawn(Lowering *lowering, const Term *condition, bool is_denied, int guard);

/* Fills in the division's cases, if it has few enough. */
void list_placements(Lowering *lowering, Division *division);

/* Adds what follows if each component is two halves of one shape: halves.c. */
void match_halves(Lowering *lowering, Division *division);

/* Assumes a placement, with its links and its boundary. */
void assume_component(Lowering *lowering, const Division *division, SetExtent *extent);

/* Of a listed set; null if there are too many. */
const Cases *list_subsets(Lowering *lowering, const Term *set, Demands demands);
int subset_literal(Lowering *lowering, const Term *set, Case *subset);

/* ---- Membership: membership.c and sums.c ---- */

/* For each vertex, a literal that says that the set has it. */
const int *members_of_set(Lowering *lowering, DrawnSet set);

/* The same, if the set has at most so many cells wherever the guard holds. With a false guard
 * nothing is promised, and a larger set shows at least one cell more than that. */
const int *members_within(Lowering *lowering, DrawnSet set, int size, int guard);

int define_in_set(Lowering *lowering, const Term *term, int cell);
void lower_set_sum(Lowering *lowering, const Term *term, Linear *result);
int define_set_sum_within(Lowering *lowering, const Term *term, Range bounds);
void require_set_sum_within(Lowering *lowering, const Term *term, Range bounds, int guard);

/* reach.c. For each vertex, a list that is empty if no way to it from the root keeps the limits on
 * the root's sums; or null if that is not known. Ways avoid vertices whose node is negative. */
const Ints *ways_within_limits(Scope *scope, const Division *division, int root, const int *nodes);

/* tails.c. A guess, from a few vertices: whether the rules refuse one with three links. */
bool seems_unbranched(Lowering *lowering, Division *division);

/* States what the bounds mean where the root ends a chain, if its components seem to be
 * chains. True if the root seems always to end one, so that cuts will do for the other cases. */
bool bound_tails(Lowering *lowering, SetSum sum, Range bounds, int guard);

/* ---- Cuts: cuts.c ---- */

void require_by_cuts(Lowering *lowering, const Term *term, Range bounds, int guard);

/* A literal that says that the term is at least so much. */
int define_by_cuts(Lowering *lowering, const Term *term, long long least);

#endif
