/* The statements of the rule language. They point into the text that they were parsed from. */
#ifndef GRIDLAW_LANGUAGE_SYNTAX_H
#define GRIDLAW_LANGUAGE_SYNTAX_H

#include "language/expr.h"

/* One name of a `for`. */
typedef struct {
    const char *name;
    Position position;
    const Expr *first, *last;
    bool is_of_sides; /* `in sides`, which are then the first and the last Direction */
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
    STATEMENT_PIECES,
    STATEMENT_LAYER,
    STATEMENT_WRAP,
    STATEMENT_CALL,
    STATEMENT_LINK, /* or `save` */
    STATEMENT_DISTINCT,
    STATEMENT_MINIMIZE,
    STATEMENT_MAXIMIZE,
    STATEMENT_EACH,
    STATEMENT_AROUND,
    STATEMENT_CONNECTED,
    STATEMENT_ACYCLIC,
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
    bool is_export;                     /* so that it holds the statements of several */
    Words functions;                    /* the names of its `let`s that take operands */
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
    Ints namings;         /* where in `text` a name is declared or used */
    Words called;         /* the built-in words that it gives operands */
    const char *unhidden; /* the built-in words among those that a name would hide in one file */
    const char *name;     /* use, param, let, layer */
    const struct Statement *rival; /* param: another default, which this one does not outrank */
    /* The range of a param, the symbols or a layer; the grid's sides; the two parts of a match. The
     * first is also what a let, a call, an objective, `around` (null for any), `connected` or
     * `acyclic` (null for lines) speaks of, and what follows `up to`. */
    const Expr *first, *second;
    Words names, characters; /* of symbols, of a layer too; the names of clues */
    Words operands;          /* let */
    ForRanges ranges;        /* for */
    Exprs groups;            /* each */
    Exprs moves;             /* what follows `by` */
    Exprs tests;             /* each, around */
    bool is_of_two;          /* each */
    bool rows, columns;      /* distinct, wrap */
    ClueKind clue;           /* clue: what its names share */
    EdgeKind edges;          /* lines */
    bool crosses;            /* lines */
    Noun noun;               /* call */
    struct Link *link;       /* link, save */
} Statement;

typedef VECTOR(const Statement *) Statements;

static inline bool is_objective(const Statement *statement) {
    return statement->kind == STATEMENT_MINIMIZE || statement->kind == STATEMENT_MAXIMIZE;
}

#endif
