/* Literals are as in DIMACS, plus two constants, so that what is known needs no special case. */
#ifndef GRIDLAW_BASE_LITERAL_H
#define GRIDLAW_BASE_LITERAL_H

#include <stdbool.h>

enum { TRUE_LITERAL = 0x7fffffff, FALSE_LITERAL = -TRUE_LITERAL };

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
