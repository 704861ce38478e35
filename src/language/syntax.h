/* The statements of the rule language. They point into the text that they were parsed from. */
#ifndef GRIDLAW_LANGUAGE_SYNTAX_H
#define GRIDLAW_LANGUAGE_SYNTAX_H

#include "language/expr.h"

/* One name of a `for`. */
typedef struct {
    const char *name;
    Position position;
    const Expr *first, *last;
} ForRange;

typedef VECTOR(ForRange) ForRanges;

typedef enum {
    STATEMENT_USE,
    STATEMENT_PARAM,
    STATEMENT_GRID,
    STATEMENT_SYMBOLS,
    STATEMENT_CLUE,
    STATEMENT_LET,
    STATEMENT_LINES,
    STATEMENT_WRAP,
    STATEMENT_CALL,
    STATEMENT_DISTINCT,
    STATEMENT_MINIMIZE,
    STATEMENT_MAXIMIZE,
    STATEMENT_EACH,
    STATEMENT_AROUND,
    STATEMENT_CONNECTED,
    STATEMENT_LOOP,
    STATEMENT_MATCH,
} StatementKind;

typedef enum {
    PURPOSE_SETTING,     /* what is needed before there is a grid */
    PURPOSE_DECLARATION, /* what else there is */
    PURPOSE_DEMAND,      /* a constraint that is stated once */
    PURPOSE_RULE,        /* a constraint that may follow `for` */
} Purpose;

/* The file that a statement stands in. */
typedef struct Origin {
    VECTOR(const struct Origin *) used; /* directly or not */
    const char *opening;                /* the comment that opens it, or null */
    bool is_built_in;                   /* its opening then has the rules of those it uses too */
} Origin;

typedef VECTOR(Expr *) Mentions;

typedef struct Statement {
    StatementKind kind;
    Purpose purpose;
    unsigned needs;      /* as a word has them */
    Position position;   /* of its name, if it has one; else of its first word */
    const char *text;    /* on one line, without the comment */
    const char *comment; /* or null */
    const Origin *origin;
    Mentions mentions;    /* every name that it uses, as it was parsed */
    const char *unhidden; /* the built-in words among those that a name would hide in one file */
    const char *name;     /* use, param, let */
    const struct Statement *rival; /* param: another default, which this one does not outrank */
    /* A param's or the symbols' range; the grid's sides; the two parts of a match. The first is
     * also what a let, a call, an objective, `around` (null for any) or `connected` (null for
     * lines) speaks of. */
    const Expr *first, *second;
    Words names, characters; /* named symbols; the names of clues */
    ForRanges ranges;        /* for */
    Exprs groups;            /* each */
    Exprs moves;             /* around, match */
    Exprs tests;             /* each, around */
    bool rows, columns;      /* distinct, wrap */
    ClueKind clue;           /* clue: what its names share */
    EdgeKind edges;          /* lines */
    Noun noun;               /* call */
} Statement;

typedef VECTOR(const Statement *) Statements;

static inline bool is_objective(const Statement *statement) {
    return statement->kind == STATEMENT_MINIMIZE || statement->kind == STATEMENT_MAXIMIZE;
}

#endif
