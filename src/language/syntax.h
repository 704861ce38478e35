/* The statements of the rule language. They point into the text that they were parsed from. */
#ifndef GRIDLAW_LANGUAGE_SYNTAX_H
#define GRIDLAW_LANGUAGE_SYNTAX_H

#include "language/expr.h"

/* In the order of `shape_words`. */
typedef enum {
    SHAPE_ROW,
    SHAPE_COLUMN,
    SHAPE_REGION,
    SHAPE_GRID,
    SHAPE_DIAGONAL,
    SHAPE_MAIN_DIAGONAL,
    SHAPE_CELL,
    SHAPE_RUN,
    SHAPE_BOX,
    SHAPE_WINDOW,
    SHAPE_CLUE,
} ShapeKind;

extern const char *const shape_words[SHAPE_CLUE];

/* A group of `each`. */
typedef struct {
    ShapeKind kind;
    Position position;
    const Expr *height, *width; /* a run has its length as both */
    const char *name;           /* of a clue */
    int clue_kind;              /* the same, once it is bound */
} Shape;

/* One name of a `for`. */
typedef struct {
    const char *name;
    Position position;
    const Expr *first, *last;
} ForRange;

typedef VECTOR(ForRange) ForRanges;

/* In the order of the parser's table of words. */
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
    /* The rest may follow `for`. */
    STATEMENT_EACH,
    STATEMENT_AROUND,
    STATEMENT_CONNECTED,
    STATEMENT_LOOP,
    STATEMENT_MATCH,
} StatementKind;

typedef VECTOR(const char *) Words;

/* The file that a statement stands in. */
typedef struct Origin {
    VECTOR(const struct Origin *) used; /* directly or not */
    const char *opening;                /* the comment that opens it, or null */
    bool is_built_in;                   /* its opening then has the rules of those it uses too */
    bool has_only_counts;               /* see has_only_counts() */
} Origin;

typedef struct {
    StatementKind kind;
    Position position;   /* of its name, if it has one; else of its first word */
    const char *text;    /* on one line, without the comment */
    const char *comment; /* or null */
    const Origin *origin;
    const char *name; /* use, param, let */
    /* A param's or the symbols' range; the grid's sides; the two parts of a match. The first is
     * also what a let, a call, an objective, `around` (null for any) or `connected` (null for
     * lines) speaks of. */
    const Expr *first, *second;
    Words names, characters;  /* named symbols; the names of clues */
    ForRanges ranges;         /* for */
    VECTOR(Shape) shapes;     /* each */
    VECTOR(MoveSyntax) moves; /* around, match */
    Exprs tests;              /* each, around */
    bool rows, columns;       /* distinct, wrap */
    ClueKind clue;            /* clue: what its names share */
    EdgeKind edges;           /* lines */
    Noun noun;                /* call */
} Statement;

typedef VECTOR(const Statement *) Statements;

static inline bool is_objective(const Statement *statement) {
    return statement->kind == STATEMENT_MINIMIZE || statement->kind == STATEMENT_MAXIMIZE;
}

#endif
