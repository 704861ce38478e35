/* Gives each name in an expression its meaning, and checks that each word has the type that its
 * place asks for, and has there what it speaks of. */
#ifndef GRIDLAW_LANGUAGE_BIND_H
#define GRIDLAW_LANGUAGE_BIND_H

#include "base/interner.h"
#include "language/rules.h"
#include "language/words.h"

typedef enum { NAME_PARAMETER, NAME_SYMBOL, NAME_CLUE, NAME_LET, NAME_LAYER, NAME_KINDS } NameKind;

/* Only a parameter and a symbol can share a name. */
typedef struct {
    const Statement *statements[NAME_KINDS]; /* null for each thing that it is not */
    int indices[NAME_KINDS];                 /* among the rules' things of that kind */
    int layer_symbol;                        /* or -1 for the name of the layer itself */
} Declared;

/* A `let` is bound once in a statement for each type that is asked of it. */
typedef struct {
    const Expr *bound[TYPES];
    int generation; /* of the binder, when they were */
    bool is_pending, is_used;
} BoundLet;

/* The place of an expression: one for the top of a statement, and one more within each fold. */
typedef struct Depth {
    unsigned lacks; /* the needs of words that are not met here */
    const struct Depth *outer;
    Exprs groups; /* one of which is the group here */
} Depth;

/* The use of a `let` with operands, while its definition is bound. */
typedef struct Call {
    const Statement *let;
    Exprs arguments;
    const Expr *(*bound)[TYPES]; /* by operand */
    const struct Call *outer;    /* in which the arguments stand */
} Call;

typedef struct {
    const Expr *as_number, *as_list, *as_shapes; /* the first, or null */
} ClueUse;

typedef struct Binder Binder;

/* The end of a message, such as "; did you mean `tree`?" */
typedef const char *Suggestion(Binder *binder, const Expr *name, ExprType want, Depth depth);

struct Binder {
    Scope *scope;
    const Rules *rules;
    Interner *spellings;       /* shared with its copies */
    VECTOR(Declared) declared; /* by spelling */
    BoundLet *lets;
    const Statement *statement; /* that is being bound */
    ForRanges ranges;           /* the names of its `for` so far */
    int generation;             /* it moves on when the names that a `let` can see have changed */
    const Call *call;           /* or null */
    int nesting;
    int words;           /* that it has made */
    long long size;      /* of all that it has bound, with every `let` written out */
    Suggestion *suggest; /* null while one is being tried */
    unsigned needs;      /* of all its words */
    ClueUse *clue_uses;  /* by kind */
};

/* names.c. It fails if a clue or a `let` shares its name. */
void collect_names(Binder *binder);

/* With no statements, if nothing has that name. */
Declared find_name(Binder *binder, const char *name);

/* Fails, and says what has the name already. */
_Noreturn void fail_name_taken(Scope *scope, Position position, const char *name,
                               const Statement *owner);

/* With the nearest name or word that would be valid there. */
_Noreturn void fail_unknown_name(Binder *binder, const Expr *name, ExprType want,
                                 const Depth *depth);

/* suggestion.c */
Suggestion suggest_name;

/* bind.c. Null for null. */
const Expr *bind_expr(Binder *binder, const Expr *expr, ExprType want, const Depth *depth);

/* context.c. The place of the tests that follow `each` and those groups, which are bound. */
Depth depth_under_each(const Rules *rules, Exprs groups, unsigned lacks);

/* The place of an operand, given that of its expression, in which any group is bound. */
Depth depth_of_operand(const Rules *rules, const Expr *expr, Slot slot, const Depth *depth);

/* Fails if any need is unmet, and says why. `name` may be null. */
void check_needs(const Binder *binder, const char *name, Position position, unsigned unmet);

/* It visits every use of a `let`, so the size of the bound expression must be within the limit. */
void check_context(Binder *binder, const Expr *expr, const Depth *depth);

#endif
