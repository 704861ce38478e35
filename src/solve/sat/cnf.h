/* A formula in conjunctive normal form. */
#ifndef GRIDLAW_SOLVE_SAT_CNF_H
#define GRIDLAW_SOLVE_SAT_CNF_H

#include "base/literal.h"
#include "base/vector.h"

typedef struct Cnf Cnf;

/* Clauses that are too many to list, which a solver asks for as its assignments break them. */
typedef struct {
    /* Adds some that `values` breaks, if there are any, and no variable. Threads share `data`. */
    void (*find_cuts)(const void *data, const bool *values, Cnf *cuts);
    const void *data;
} LazyClauses;

struct Cnf {
    Scope *scope;
    int variable_count, clause_count;
    Ints literals;                             /* each clause ends with 0 */
    VECTOR(LazyClauses) lazy;                  /* none in a formula for others to read */
    VECTOR(const struct JoinedNodes *) joined; /* some of what those say: see connections.h */
    struct Inequalities *inequalities;         /* null, but in one for a pseudo-Boolean solver */
};

Cnf *cnf_new(Scope *scope);
int cnf_new_variable(Cnf *cnf);

/* Leaves out false constants, and the whole clause if it has a true one. */
void cnf_add(Cnf *cnf, const int *literals, int count);
#define CLAUSE(cnf, ...) cnf_add(cnf, (const int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

/* A literal that is true exactly when one of these is. */
int cnf_define_or(Cnf *cnf, const int *literals, int count);

#endif
