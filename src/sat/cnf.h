/* A formula in conjunctive normal form. Literals are as in DIMACS, plus two constants, so that
 * encodings need no special cases for what is already known. */
#ifndef GRIDLAW_SAT_CNF_H
#define GRIDLAW_SAT_CNF_H

#include "base/vector.h"

enum { TRUE_LITERAL = 0x7fffffff, FALSE_LITERAL = -TRUE_LITERAL };

typedef struct {
    Scope *scope;
    int variable_count, clause_count;
    Ints literals; /* each clause ends with 0 */
} Cnf;

Cnf *cnf_new(Scope *scope);
int cnf_new_variable(Cnf *cnf);

/* Leaves out false constants, and the whole clause if it has a true one. */
void cnf_add(Cnf *cnf, const int *literals, int count);
#define CLAUSE(cnf, ...) cnf_add(cnf, (const int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

/* A literal that is true exactly when one of these is. */
int cnf_define_or(Cnf *cnf, const int *literals, int count);

static inline bool is_constant(int literal) {
    return literal == TRUE_LITERAL || literal == FALSE_LITERAL;
}

/* `values` is indexed by variable. */
static inline bool literal_holds(const bool *values, int literal) {
    if (is_constant(literal))
        return literal == TRUE_LITERAL;
    return literal > 0 ? values[literal] : !values[-literal];
}

#endif
