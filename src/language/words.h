/* The built-in words that may stand alone as a term, and what to say of a name that is none. */
#ifndef GRIDLAW_LANGUAGE_WORDS_H
#define GRIDLAW_LANGUAGE_WORDS_H

#include "language/rules.h"

/* What the place of an expression asks for. A target is a condition, or a symbol's number. */
typedef enum { WANT_NUMBER, WANT_CONDITION, WANT_TARGET, WANT_ANYTHING, WANTS } Want;

/* EXPR_NAME if there is no such word. `same` is EXPR_CENTRE. */
ExprKind find_built_in_word(const char *name);

/* With the nearest name that would suit. */
_Noreturn void fail_unknown_name(Scope *scope, const Rules *rules, ForRanges ranges,
                                 const Expr *name, Want want);

#endif
