/* The syntax tree of the rule language. It points into the text that it was parsed from. */
#ifndef GRIDLAW_LANG_SYNTAX_H
#define GRIDLAW_LANG_SYNTAX_H

#include "puzzle/clues.h"
#include "puzzle/symbols.h"

typedef enum {
    EXPR_NUMBER,
    EXPR_NAME,
    EXPR_ISQRT,
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
} ExprKind;

typedef struct Expr {
    ExprKind kind;
    Position position;
    long long number;
    const char *name;
    const struct Expr *left, *right;
    int depth;
} Expr;

/* In the order of the parser's table of words. */
typedef enum {
    SHAPE_ROW,
    SHAPE_COLUMN,
    SHAPE_REGION,
    SHAPE_GRID,
    SHAPE_DIAGONAL,
    SHAPE_MAIN_DIAGONAL,
    SHAPE_RUN,
    SHAPE_BOX,
    SHAPE_WINDOW,
    SHAPE_ORTHOGONAL,
    SHAPE_KING,
    SHAPE_KNIGHT,
} ShapeKind;

/* A group of `each`, or the move of `around`. */
typedef struct {
    ShapeKind kind;
    Position position;
    const Expr *height, *width; /* a run has its length as both */
} Shape;

typedef enum { TARGET_NAME, TARGET_NUMBER, TARGET_ANY, TARGET_EACH, TARGET_SAME } TargetKind;

/* A symbol, or a word that stands in for one. */
typedef struct {
    TargetKind kind;
    Position position;
    const char *name;
    long long number;
} Target;

/* A null bound is no bound. `all different` is parsed as `at most 1 of each`. */
typedef struct {
    const Expr *least, *most;
    Target target;
} Test;

typedef enum {
    STATEMENT_USE,
    STATEMENT_PARAM,
    STATEMENT_GRID,
    STATEMENT_SYMBOLS,
    STATEMENT_EACH,
    STATEMENT_AROUND,
    STATEMENT_DISTINCT,
    STATEMENT_CLUE,
    STATEMENT_LINES,
    STATEMENT_WRAP,
    STATEMENT_CALL,
} StatementKind;

typedef VECTOR(const char *) Words;

typedef struct {
    StatementKind kind;
    Position position;          /* of its name, if it has one; else of its first word */
    const char *text;           /* without the comment */
    const char *name;           /* use, param */
    const Expr *first, *second; /* a param's or the symbols' range; the grid's sides */
    Words names, characters;    /* named symbols */
    VECTOR(Shape) shapes;       /* each, around */
    VECTOR(Test) tests;         /* each, around */
    Target centre;              /* each, around */
    bool rows, columns;         /* distinct, wrap */
    ClueKind clue;              /* clue: what its names share */
    EdgeKind edges;             /* lines */
    Noun noun;                  /* call, whose symbol is `centre` */
} Statement;

typedef VECTOR(const Statement *) Statements;

#endif
