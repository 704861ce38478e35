/* Expressions that parameters, the size and the names of a `for` settle. */
#ifndef GRIDLAW_LANGUAGE_GROUND_EVALUATE_H
#define GRIDLAW_LANGUAGE_GROUND_EVALUATE_H

#include "language/ground/values.h"

/* A parameter or a side, which gets the value of its definition if it has none yet. */
long long force_value(Values *values, Value *value, const Expr *definition, Position use);
long long force_parameter(Values *values, int index, Position use);

/* The result of an operator of arithmetic, or of a comparison. Fails where it has none. */
long long calculate(Scope *scope, const Expr *expr, long long left, long long right);

bool is_related(long long left, Relation relation, long long right);

/* Fails unless `div` and `mod` can divide by it. */
void check_divisor(Scope *scope, const Expr *expr, long long divisor);

_Noreturn void fail_overflow(Scope *scope, const Expr *expr);

/* The symbol that an EXPR_HOLDS speaks of. */
int symbol_of(Values *values, const Symbols *symbols, const Expr *holds);

#endif
