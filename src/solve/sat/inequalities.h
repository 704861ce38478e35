/* Counts and sums that are kept whole, as pseudo-Boolean constraints, and never become clauses. */
#ifndef GRIDLAW_SOLVE_SAT_INEQUALITIES_H
#define GRIDLAW_SOLVE_SAT_INEQUALITIES_H

#include "base/arithmetic.h"
#include "solve/sat/dimacs.h"

typedef struct {
    Long weight;
    int variable;
} WeightedVariable;

typedef struct {
    VECTOR(WeightedVariable) terms;
    Long constant;
} WeightedSum;

/* The literal may be negative or a constant. */
void weighted_add(Scope *scope, WeightedSum *sum, Long weight, int literal);

/* Leaves each variable once at most, and no weight of 0. */
void weighted_merge(WeightedSum *sum);

/* With every variable at its best. */
Long weighted_least(const WeightedSum *sum);

/* The sum is at least 0, or equal to it. */
typedef struct {
    WeightedSum sum;
    bool is_equation;
} Inequality;

typedef struct Inequalities {
    VECTOR(Inequality) list;
} Inequalities;

/* Where the guard holds, the sum is within the bounds. It goes to `cnf->inequalities`. */
void keep_within(Cnf *cnf, int guard, const WeightedSum *sum, Long least, Long most);

/* A new variable that is true just when the sum reaches the mark. */
int keep_reaching(Cnf *cnf, const WeightedSum *sum, Long mark);

/* The sum to minimise, without its constant, and then the inequalities and the clauses. */
void opb_write(LineWriter *out, const Cnf *cnf, const WeightedSum *objective);

#endif
