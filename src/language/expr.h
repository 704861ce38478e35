/* Expressions of the rule language. The parser leaves names as they were typed; binding makes a
 * second tree in which each has its meaning, and in which the uses of a `let` share their nodes. */
#ifndef GRIDLAW_LANGUAGE_EXPR_H
#define GRIDLAW_LANGUAGE_EXPR_H

#include "base/position.h"
#include "formula/operators/operators.h"

/* Operands are `left` and `right`, unless a comment says more. */
typedef enum {
    EXPR_NAME, /* not yet bound */

    /* Numbers that need no cell. `number` is the value, or the index of the name. */
    EXPR_NUMBER,
    EXPR_PARAMETER,
    EXPR_FOR_NAME,
    EXPR_HEIGHT,
    EXPR_WIDTH,
    EXPR_SIZE,

    /* Arithmetic. */
    EXPR_NEGATE,
    EXPR_ABS,
    EXPR_ISQRT,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_DIV,
    EXPR_MOD,

    /* Logic. */
    EXPR_COMPARE,
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_IF, /* `condition`, then `left`, else `right` if there is one */

    /* Of the current cell. */
    EXPR_HOLDS, /* the symbol whose index is `number`; or whose own number is `left` */
    EXPR_HAS_CLUE,
    EXPR_CELL_CLUE, /* the value of a clue `on cell`; `number` is the index of its kind */
    EXPR_VALUE,
    EXPR_ROW,
    EXPR_COLUMN,
    EXPR_POSITION,
    EXPR_LINE,
    EXPR_LINES,
    EXPR_WALL,
    EXPR_CENTRE,

    /* The value of the clue whose cells are the group. */
    EXPR_GROUP_CLUE,

    /* Folds, over the statement's group or the cells that `move` reaches. `body` and `condition`,
     * which is that of `where`, speak of each of those cells in turn. */
    EXPR_AMOUNT, /* the count of `body`, or of each symbol, against `left`; or all, without one */
    EXPR_COUNT,
    EXPR_SUM,
    EXPR_PRODUCT,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_FIRST,
    EXPR_LAST,
    EXPR_INCREASING,
    EXPR_RUNS, /* `left` is the clue */
    EXPR_LENGTH,

    EXPR_KINDS
} ExprKind;

/* In the order of the parser's table of words. The first four are in that of Direction. */
typedef enum {
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_ROOK,
    MOVE_BISHOP,
    MOVE_QUEEN,
    MOVE_RAY,
    MOVE_STEP,
    MOVE_ORTHOGONAL,
    MOVE_KING,
    MOVE_KNIGHT,
    MOVE_AREA,
    MOVE_LINKED,
    MOVE_BEFORE,
} MoveKind;

typedef struct Expr Expr;

typedef struct {
    MoveKind kind;
    Position position;
    const Expr *rows, *columns; /* of a step or a ray */
    const Expr *until;          /* or null */
} MoveSyntax;

/* What the value of a bound expression depends on. Levels are counted outwards: 1 is the current
 * cell, 2 is that of `centre`, and 0 is none. */
typedef struct {
    int cell_levels;
    int order_levels; /* the same, for a cell's place in the group that it is drawn from */
    bool on_group;
    bool on_for_names;
} Dependence;

/* In an amount, in place of `body`. */
typedef enum { OF_BODY, OF_EACH, OF_SAME } Counted;

struct Expr {
    ExprKind kind;
    Position position;
    const char *name; /* as it was typed, if it is a word */
    long long number;
    Relation relation;   /* compare, amount */
    Direction direction; /* line, wall */
    Counted counted;     /* amount; `of same` is bound with a body as well */
    const Expr *left, *right, *body, *condition;
    const MoveSyntax *move;
    int depth;
    int size; /* its nodes, with every `let` written out */
    Dependence depends;
    bool is_let;
};

typedef VECTOR(const Expr *) Exprs;

static inline bool is_fold(const Expr *expr) {
    return expr->kind >= EXPR_AMOUNT;
}

/* Whether parameters, the size and the names of a `for` settle it. */
static inline bool is_known(const Expr *expr) {
    return expr->depends.cell_levels == 0 && !expr->depends.on_group;
}

enum { MOST_OPERANDS = 7 };

typedef struct {
    const Expr *expr;
    int shift; /* 1 if it speaks of a cell one level further in; -1 if further out */
} Operand;

/* Every expression directly within this one. Returns how many there are. */
int list_operands(const Expr *expr, Operand operands[MOST_OPERANDS]);

/* A copy of `shape`, with the depth, size and dependence that follow from its operands. */
Expr *expr_new(Scope *scope, Expr shape);

#endif
