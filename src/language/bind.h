/* Gives each name in an expression its meaning, and checks that numbers and conditions stand
 * where they are wanted. */
#ifndef GRIDLAW_LANGUAGE_BIND_H
#define GRIDLAW_LANGUAGE_BIND_H

#include "language/names.h"
#include "language/words.h"

/* A `let` is bound once in a statement for each thing that is wanted of it. */
typedef struct {
    const Expr *bound[WANTS];
    int generation; /* of the binder, when they were */
    bool is_pending, is_used;
} BoundLet;

typedef struct {
    Scope *scope;
    const Rules *rules;
    Names names;
    BoundLet *lets;
    const Statement *statement; /* that is being bound */
    const Statement *writer;    /* that holds the text in hand: the same, or a `let` */
    ForRanges ranges;           /* the names of its `for` so far */
    int generation;
    int depth;
    long long size; /* of all that it has bound, with every `let` written out */
    UnhiddenWords unhidden;
    bool uses_regions;
    bool *is_list; /* for each kind of clue, whether `runs` is compared with it */
} Binder;

Binder binder_new(Scope *scope, const Rules *rules);

/* For when the names that a `let` can see have changed. */
static inline void forget_lets(Binder *binder) {
    binder->generation++;
}

/* Null for null. */
const Expr *bind_expr(Binder *binder, const Expr *expr, Want want);

/* The same after `of` and `around`, where a symbol outranks a parameter. */
const Expr *bind_counted(Binder *binder, const Expr *expr);

MoveSyntax bind_move(Binder *binder, MoveSyntax move);

#endif
